import { proxy } from 'comlink'
import type { Level } from '#core/level/level'
import { levelToData } from '#core/level/level-data'
import type { CodePlayer } from '#core/level/player'
import { StrategyError } from '#core/strategies/failure'
import type { Judge } from '#core/strategies/contest/judge'
import type { Notes } from '#core/strategies/notes'
import { choosersOfMoves } from '#core/strategies/record'
import { withThreads } from '../batch-threads'
import { printNote } from '../terminal'

/** Plays a strategy's run, with its log on standard error, and gives what plays it again. */
export async function runStrategy(
  level: Level,
  player: CodePlayer,
  { seed, trace }: { seed: number; trace?: boolean },
) {
  let printed = -1
  function print({ turn, log }: Notes): void {
    if (turn > printed) for (const line of log) printNote(`turn ${turn}: ${line}`)
    printed = Math.max(printed, turn)
  }
  const { moves, notes, failure } = await withThreads('judge', 1, ([judge]: Judge[]) =>
    judge.record(levelToData(level), player, seed, proxy(print)),
  )
  // The result may overtake the last of them.
  notes.forEach(print)
  if (failure) throw new StrategyError(failure)
  return { choosers: choosersOfMoves(moves, player.fog), notes: trace ? notes : undefined }
}
