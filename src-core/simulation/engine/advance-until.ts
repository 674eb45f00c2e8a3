import type { Engine } from './engine'

/** About half a millisecond of work: how long a run goes between looks at the clock. */
export const EFFORT_SLICE = 50_000

/**
 * Plays on to `turn` or the end of the run, and says whether it got there before `deadline`, a time
 * by `performance.now()`. It makes some progress even when that has passed.
 */
export function advanceUntil(engine: Engine, turn: number, deadline: number): boolean {
  do {
    engine.advance(turn, engine.effort + EFFORT_SLICE)
    if (engine.end !== null || engine.state.turn >= turn) return true
  } while (performance.now() < deadline)
  return false
}
