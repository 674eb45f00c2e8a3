import { describeThing } from '#core/art/describe'
import { DRAWING_ORDER } from '#core/art/thing-figure'
import { floorIndexAt, floorLabel } from '#core/level/floors'
import type { AnyThing } from '#core/level/level'
import { thingsAt } from '#core/level/thing-index'
import { formatCount } from '#core/limits'
import type { Position } from '#core/maze/cell'
import type { LevelDocument } from '../documents/level-document'

const MOST_HEROES_NAMED = 3
const OTHERS_TOP_FIRST = DRAWING_ORDER.filter((kind) => kind !== 'heroes').reverse()

/** Such as "(2, 3) open · 4 gold · Ogre, damage 7". Empty outside the level. */
export function describeCell(
  document: LevelDocument,
  { x, y }: Position,
  withMoves: boolean,
): string {
  const { level } = document
  const { maze, terrain, heroes, floors } = level
  if (!maze.contains(x, y)) return ''
  const { scene } = document.state
  const parts = [maze.cell(x, y).toString()]

  const gold = terrain.goldAt(x, y)
  if (gold > 0 && !scene?.isCleared(maze.indexOf(x, y)))
    parts.push(`${formatCount(gold)} gold${maze.isOpen(x, y) ? '' : ' (hidden)'}`)
  const others = OTHERS_TOP_FIRST.flatMap((kind) => thingsAt<AnyThing>(level.things(kind), x, y))
  const shown = others.filter((thing) => !scene?.hides(thing))
  const visitor =
    shown[0]?.kind === 'monsters' ? undefined : (scene?.monsterAt?.(x, y) ?? scene?.blockAt?.(x, y))
  parts.push(...(visitor ? [visitor, ...shown] : shown).map(describeThing))

  const here = scene ? [] : thingsAt(heroes, x, y)
  parts.push(...here.slice(0, MOST_HEROES_NAMED).map(describeThing))
  if (here.length > MOST_HEROES_NAMED) parts.push(`${here.length - MOST_HEROES_NAMED} more`)
  const floor = floorIndexAt(floors, { x, y })
  if (floor >= 0) parts.push(floorLabel(floors, floor))

  if (withMoves) {
    const moves = maze.moves(x, y).map((move) => `(${move.x}, ${move.y})`)
    parts.push(`moves: ${moves.join(', ') || 'none'}`)
  }
  return parts.join(' · ')
}
