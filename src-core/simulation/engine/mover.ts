import { ROLL_AGAIN, twelfthOf } from '../../random'
import type { Behaviors } from './behaviors'
import type { RunState } from './run-state'
import { stepSlot } from './step-table'
import {
  CONTESTED,
  EXIT,
  GOLD,
  MANY_VISITS,
  MONSTER,
  OCCUPIED,
  occupiedOn,
  ONE_VISIT,
  SIDES,
} from './tiles'

const WORTH_A_STOP = GOLD | MONSTER | EXIT | MANY_VISITS

// A footing is a hero's cell and its open sides in one number. A step is bound by loads that wait
// for each other, and this spares it two.
const FOOTING_SHIFT = 4
const footingOn = (cell: number, tile: number): number => (cell << FOOTING_SHIFT) | (tile & SIDES)

/** The first step of a turn: moves the heroes, and notes who has come upon something. */
export class Mover {
  /** The heroes for whom there is more to the turn, in the level's order. */
  readonly arrivals: Int32Array
  arrivalCount = 0
  /** Whether some cell has been marked `CONTESTED`. */
  contested = false
  /** While they wander: those of the heroes on the grid, in the order of `onGrid`. */
  private readonly footings: Int32Array

  constructor(
    private readonly state: RunState,
    private readonly behaviors: Behaviors,
  ) {
    this.arrivals = new Int32Array(state.cells.length)
    this.footings = new Int32Array(state.cells.length)
  }

  /** Turn 0: every hero arrives where it stands. */
  place(): void {
    const { cells } = this.state
    this.beginTurn()
    for (let hero = 0; hero < cells.length; hero++) this.enter(hero, cells[hero], occupiedOn(0))
  }

  /** Begins the next turn. */
  move(): void {
    const { state, behaviors } = this
    const { tiles, cells, onGrid, onGridCount } = state
    const occupied = occupiedOn(++state.turn)
    this.beginTurn()
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      tiles[cells[hero]] &= ~OCCUPIED | occupied
      this.enter(hero, cells[hero] + behaviors.step(hero), occupied)
    }
  }

  /**
   * Does what `move` does, turn after turn, until there are arrivals or it is `lastTurn`. It is for
   * when all on the grid are `random` heroes: with no call and no loop inside, a step is quicker.
   */
  wander(lastTurn: number): void {
    const { state, arrivals, footings } = this
    const { tiles, onGrid, onGridCount, random } = state
    const { randomSteps } = this.behaviors
    let { turn } = state
    let arrivalCount = 0
    this.contested = false
    this.gatherFootings()
    do {
      const occupied = occupiedOn(++turn)
      const vacated = ~OCCUPIED | occupied
      const eventful = WORTH_A_STOP | occupied
      for (let slot = 0; slot < onGridCount;) {
        const footing = footings[slot]
        const from = footing >> FOOTING_SHIFT
        const roll = twelfthOf(random.bits())
        tiles[from] &= vacated
        if (roll === ROLL_AGAIN) continue
        const to = (from + randomSteps[stepSlot(footing & SIDES, roll)]) | 0
        const ahead = tiles[to]
        footings[slot++] = footingOn(to, ahead)
        tiles[to] = (ahead | occupied) + ONE_VISIT
        if (!(ahead & eventful)) continue
        arrivals[arrivalCount++] = onGrid[slot - 1]
        if (ahead & occupied) this.contest(to)
      }
    } while (arrivalCount === 0 && turn < lastTurn)
    this.scatterFootings()
    state.turn = turn
    this.arrivalCount = arrivalCount
  }

  private gatherFootings(): void {
    const { tiles, cells, onGrid, onGridCount } = this.state
    for (let slot = 0; slot < onGridCount; slot++) {
      const cell = cells[onGrid[slot]]
      this.footings[slot] = footingOn(cell, tiles[cell])
    }
  }

  private scatterFootings(): void {
    const { cells, onGrid, onGridCount } = this.state
    for (let slot = 0; slot < onGridCount; slot++) {
      cells[onGrid[slot]] = this.footings[slot] >> FOOTING_SHIFT
    }
  }

  private beginTurn(): void {
    this.arrivalCount = 0
    this.contested = false
  }

  private enter(hero: number, cell: number, occupied: number): void {
    const { tiles, cells } = this.state
    const tile = tiles[cell]
    tiles[cell] = (tile | occupied) + ONE_VISIT
    cells[hero] = cell
    if (tile & (WORTH_A_STOP | occupied)) this.arrivals[this.arrivalCount++] = hero
    if (tile & occupied) this.contest(cell)
  }

  private contest(cell: number): void {
    this.state.tiles[cell] |= CONTESTED
    this.contested = true
  }
}
