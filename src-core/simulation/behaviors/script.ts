import { sideOf, WAIT } from '../../maze/move'
import type { RunState } from '../state/run-state'
import type { Policy } from './policy'

/** Plays a letter a turn, and then waits. */
export class Script implements Policy {
  /** @param moves They may grow as the run goes on. */
  constructor(
    private readonly state: RunState,
    private readonly moves: ArrayLike<string>,
  ) {}

  get lastTurn(): number {
    return this.moves.length
  }

  choose(): number {
    const { state, moves } = this
    return state.turn <= moves.length ? sideOf(moves[state.turn - 1]) : WAIT
  }
}
