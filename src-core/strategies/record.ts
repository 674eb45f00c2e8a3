import type { Level } from '../level/level'
import type { CodePlayer } from '../level/player'
import type { Choosers } from '../simulation/chooser'
import type { Move } from '../maze/move'
import { Simulation } from '../simulation/simulation'
import type { OnNotes } from './brain'
import { StrategyError, type Failure } from './failure'
import type { Minds } from './minds'
import type { Notes } from './notes'

/** All that a strategy did in one run, as plain data: replaying it runs no code. */
export interface Recording {
  readonly moves: string
  readonly notes: readonly Notes[]
  /** Why it made no move after the last. */
  readonly failure: Failure | null
}

/** @param level As `levelAs` gives it. */
export async function recordRun(
  minds: Minds,
  level: Level,
  player: CodePlayer,
  seed: number,
  onNotes?: OnNotes,
): Promise<Recording> {
  const [moves, notes]: [Move[], Notes[]] = [[], []]
  const { 0: chooser } = await minds.choosersOf(player, level, (taken) => {
    notes.push(taken)
    onNotes?.(taken)
  })
  const choose: typeof chooser.choose = (run, hero) => (moves[run.turn] = chooser.choose(run, hero))
  let failure: Failure | null = null
  try {
    const run = new Simulation(level, seed, { choosers: { 0: { hasFog: player.fog, choose } } })
    run.run()
    chooser.end!(run, 0)
  } catch (error) {
    if (!(error instanceof StrategyError)) throw error
    failure = error.failure
  }
  return { moves: moves.join(''), notes, failure }
}

/** They make the recorded moves again. */
export const choosersOfMoves = (moves: string, hasFog: boolean): Choosers => ({
  0: { hasFog, choose: ({ turn }) => moves[turn] as Move },
})
