import { formatCount } from '../../limits'
import type { Position } from '../../maze/cell'
import { OPEN } from '../../maze/maze'
import { moves } from '../../mechanics/monster'
import { counted } from '../../wording'
import { at, thingAt } from '../phrases'
import { findRegions, NO_REGION } from '../regions'
import { MOST_OF_A_KIND, problems, type Problem } from './problem'
import type { Reach } from './reach'

/** Gold that lies together out of reach. The position is that of its first pile. */
interface StrandedGold extends Position {
  gold: number
  piles: number
}

const ALIVE = ' alive on its own'

/** What no hero can get to, or beat. */
export function strandedProblems(reach: Reach): Problem[] {
  const { monsters, items, maze } = reach.level
  const barTo = ({ x, y }: Position) => reach.barOn(maze.indexOf(x, y))
  // One that moves may come to the hero, through a door that is open by then.
  const still = monsters.filter((monster) => !moves(monster))
  const stranded = monsters.filter((monster) => {
    const bar = barTo(monster)
    return bar === 'walls' || (bar === 'locks' && !moves(monster))
  })
  const unbeatable = still.filter((monster) => reach.isUnbeatable(monster))
  const gold = strandedGold(reach)
  const amount = (place: StrandedGold): string => {
    const where = place.piles > 1 ? `in ${counted(place.piles, 'pile')}, the first ` : ''
    return `no hero can reach ${formatCount(place.gold)} gold ${where}${at(place)}`
  }
  return [
    ...problems(
      'monster-unreachable',
      stranded,
      (monster) => `no hero can reach ${thingAt(monster)}`,
    ),
    ...problems(
      'monster-unbeatable',
      unbeatable,
      (monster) => `no hero can ever beat ${thingAt(monster)} and live`,
    ),
    ...problems('gold-unreachable', gold.unreachable, amount),
    ...problems(
      'gold-deadly',
      gold.deadly,
      (place) => amount(place) + (place.piles > 1 ? ',' : '') + ALIVE,
    ),
    ...problems(
      'item-unreachable',
      items.filter((item) => barTo(item)),
      (item) => `no hero can reach ${thingAt(item)}${barTo(item) === 'damage' ? ALIVE : ''}`,
    ),
  ]
}

/** Of each sort, the first few places with gold out of reach, and then all the rest as one. */
function strandedGold(reach: Reach): Record<'unreachable' | 'deadly', StrandedGold[]> {
  const { maze, terrain, exits } = reach.level
  const [unreachable, deadly] = [0, 1].map(() => new Map<number, StrandedGold>())
  const rest = Infinity
  let labels: Int32Array | undefined
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (terrain.gold[cell] === 0 || maze.cells[cell] !== OPEN) continue
    const bar = reach.barOn(cell)
    if (!bar) continue
    labels ??= findRegions(maze, exits).labels
    const places = bar === 'damage' ? deadly : unreachable
    // An exit is in no region, and is a place by itself.
    let key = labels[cell] === NO_REGION ? ~cell : labels[cell]
    if (!places.has(key) && places.size >= MOST_OF_A_KIND) key = rest
    if (!places.has(key)) places.set(key, { ...maze.positionOf(cell), gold: 0, piles: 0 })
    const place = places.get(key)!
    place.gold += terrain.gold[cell]
    place.piles++
  }
  return { unreachable: [...unreachable.values()], deadly: [...deadly.values()] }
}
