import type { Arrivals } from './arrivals'
import type { Behaviors } from './behaviors'
import type { RunState } from './run-state'
import { OCCUPIED, occupiedOn, ONE_VISIT, WORTH_A_STOP } from './tiles'

/** The first step of a turn: moves the heroes, and notes who has come upon something. */
export class Mover {
  constructor(
    private readonly state: RunState,
    private readonly behaviors: Behaviors,
    private readonly arrivals: Arrivals,
  ) {}

  /** Turn 0: every hero arrives where it stands. */
  place(): void {
    const { cells } = this.state
    for (let hero = 0; hero < cells.length; hero++) this.enter(hero, cells[hero], occupiedOn(0))
  }

  /** Begins the next turn. */
  move(): void {
    const { state, behaviors } = this
    const { tiles, cells, onGrid, onGridCount } = state
    const occupied = occupiedOn(++state.turn)
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      tiles[cells[hero]] &= ~OCCUPIED | occupied
      this.enter(hero, cells[hero] + behaviors.step(hero), occupied)
    }
  }

  private enter(hero: number, cell: number, occupied: number): void {
    const { tiles, cells } = this.state
    const tile = tiles[cell]
    tiles[cell] = (tile | occupied) + ONE_VISIT
    cells[hero] = cell
    if (tile & (WORTH_A_STOP | occupied)) this.arrivals.add(hero, cell, tile & occupied)
  }
}
