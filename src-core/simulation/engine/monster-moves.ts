import { lowestBit } from '../../bits'
import { scriptMoves } from '../../level/script'
import { sideOf, WAIT } from '../../maze/move'
import type { Random } from '../../random'
import { ALIVE } from '../outcome'
import { rollSlot, SeededDice, SIDE_TABLES, stepsOf } from '../state/dice'
import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { DOOR, MONSTER, OCCUPIED, PORTAL, SIDES } from '../state/tiles'
import { Chase } from './chase'
import { fightOn } from './meetings'

const MOVEMENTS = { still: 0, wander: 1, patrol: 2, chase: 3, stalk: 4 }
const { wander: WANDER, patrol: PATROL, chase: CHASE, stalk: STALK } = MOVEMENTS
/** What keeps a monster off a cell, on a board that takes shortcuts. */
const BARS = DOOR | PORTAL | MONSTER

/** Without branches. Through a closed side, the neighbor is the cell itself, which is barred. */
function unbarredSides(tiles: Int32Array, cell: number, width: number): number {
  const sides = tiles[cell] & SIDES
  return (
    (((tiles[cell - (width & -(sides & 1))] & BARS) - 1) >>> 31) |
    ((((tiles[cell - ((sides >> 1) & 1)] & BARS) - 1) >>> 31) << 1) |
    ((((tiles[cell + ((sides >> 2) & 1)] & BARS) - 1) >>> 31) << 2) |
    ((((tiles[cell + (width & -(sides >> 3))] & BARS) - 1) >>> 31) << 3)
  )
}

/** Step 9 of a turn: monsters wander, patrol, chase and stalk. */
export class MonsterMoves {
  // By place in `movers`.
  private readonly movements: Uint8Array
  /** Where the wanderers end who come one after another from here. */
  private readonly wanderEnds: Int32Array
  private readonly sights: Int32Array
  private readonly routes: Uint8Array[]
  private readonly chase: Chase
  private readonly hasQuickWanderers: boolean
  /** For each set of sides and each roll, what the step adds to a cell. */
  private readonly wanderSteps: Int32Array

  constructor(private readonly state: RunState) {
    const movers = Array.from(state.board.movers, (monster) => state.board.monsters[monster])
    const none = new Uint8Array(0)
    this.movements = Uint8Array.from(movers, ({ movement }) => MOVEMENTS[movement])
    this.wanderEnds = new Int32Array(movers.length)
    for (let at = movers.length - 1, end = movers.length; at >= 0; at--) {
      this.wanderEnds[at] = end = this.movements[at] === WANDER ? end : at
    }
    this.sights = Int32Array.from(movers, ({ sight }) => sight)
    this.routes = movers.map(({ route }) =>
      route ? Uint8Array.from(scriptMoves(route), sideOf) : none,
    )
    this.chase = new Chase(state)
    this.hasQuickWanderers = state.board.takesShortcuts && this.movements.includes(WANDER)
    this.wanderSteps = stepsOf(SIDE_TABLES.open, state.board.offsets)
  }

  play(): void {
    const { state, chase } = this
    const { board, monsters, tiles } = state
    const { movers, offsets } = board
    const random = this.hasQuickWanderers && state.dice instanceof SeededDice && state.dice.random
    state.effort += movers.length
    chase.forget()
    for (let at = 0; at < movers.length; at++) {
      if (random && this.movements[at] === WANDER) at = this.wanderFrom(at, random)
      else {
        const from = monsters.cells[movers[at]]
        const side = from < 0 ? WAIT : this.choose(at, movers[at], from)
        if (side === WAIT) continue
        monsters.move(movers[at], from + offsets[side])
      }
      const to = monsters.cells[movers[at]]
      if (to < 0 || !(tiles[to] & OCCUPIED)) continue
      fightOn(state, this.heroOn(to), to)
      if (!(tiles[to] & OCCUPIED)) chase.forget()
    }
  }

  /** Moves the wanderers who come one after another, until one meets a hero. Gives the place of the last. */
  private wanderFrom(at: number, random: Random): number {
    const { wanderSteps } = this
    const { tiles, monsters, board } = this.state
    const { movers } = board
    const { width } = board.maze
    const { cells, moverOn } = monsters
    monsters.steps++
    for (const end = this.wanderEnds[at]; at < end; at++) {
      const monster = movers[at]
      const from = cells[monster]
      if (from < 0) continue
      const to = from + wanderSteps[rollSlot(unbarredSides(tiles, from, width), random.twelfth())]
      // `Monsters.move`, with its lists at hand.
      tiles[from] &= ~MONSTER
      moverOn[from] = 0
      moverOn[(cells[monster] = to)] = monster + 1
      if ((tiles[to] |= MONSTER) & OCCUPIED) return at
    }
    return at - 1
  }

  private choose(at: number, monster: number, cell: number): number {
    const movement = this.movements[at]
    if (movement === WANDER) return this.state.dice.side(this.freeSides(cell))
    if (movement === PATROL) return this.patrol(monster, this.routes[at], cell)
    if (movement !== CHASE && movement !== STALK) return WAIT
    const nearer = this.chase.sidesFrom(cell, this.sights[at])
    const sides = nearer && nearer & this.freeSides(cell)
    if (movement === CHASE) return this.state.dice.side(sides)
    return sides === 0 ? WAIT : lowestBit(sides)
  }

  private patrol(monster: number, route: Uint8Array, cell: number): number {
    if (route.length === 0) return WAIT
    const { routePlaces } = this.state.monsters
    const place = routePlaces[monster]
    const side = route[place]
    if (side !== WAIT && !this.isFree(cell, side)) return WAIT
    routePlaces[monster] = place + 1 === route.length ? 0 : place + 1
    return side
  }

  private isFree(cell: number, side: number): boolean {
    const { tiles, board, steps } = this.state
    if (board.takesShortcuts)
      return (tiles[cell] & (1 << side)) !== 0 && !(tiles[cell + board.offsets[side]] & BARS)
    const to = steps.monsterStep(cell, side)
    return to !== NOWHERE && !(tiles[to] & MONSTER)
  }

  private freeSides(cell: number): number {
    const { tiles, board } = this.state
    if (board.takesShortcuts) return unbarredSides(tiles, cell, board.maze.width)
    let sides = 0
    for (let side = 0; side < 4; side++) if (this.isFree(cell, side)) sides |= 1 << side
    return sides
  }

  private heroOn(cell: number): number {
    const { cells, fates, onGrid } = this.state
    let slot = 0
    while (cells[onGrid[slot]] !== cell || fates[onGrid[slot]] !== ALIVE) slot++
    return onGrid[slot]
  }
}
