import type { Judge } from '#core/strategies/contest/judge'
import { levelToData } from '#core/level/level-data'
import { formatCount } from '#core/limits'
import { levelAs } from '#core/players/play-as'
import { variantOf } from '#core/simulation/variant'
import { choosersOfMoves, type Recording } from '#core/strategies/record'
import type { StrategyPlayer } from '#core/level/player'
import type { JobWorker } from '../../workspace/background/job-worker'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { showProblem } from '../../files/problems'
import { withProgress } from '../../files/work/tasks'
import { openRun, type RunRequest } from '../../play/run/open-run'
import type { Playback } from '../../play/run/playback'
import { playbackOf, runStateOf } from '../../play/run/shown-run'
import { playerOf, type Strategy } from './shelf'
import { startStrategyWorker } from './strategy-worker'

/** A run that a worker has played. The window only repeats its moves. */
export interface StrategyRun extends Recording {
  readonly strategy: Strategy
  /** The strategy as it was then. */
  readonly player: StrategyPlayer
}

const runs = new WeakMap<Playback, StrategyRun>()

export function strategyRunOf(document: LevelDocument): StrategyRun | undefined {
  const playback = playbackOf(document)
  return playback && runs.get(playback)
}

let worker: JobWorker<Judge> | undefined
let recording: AbortController | undefined

/** Undefined if it is canceled, or another is asked for meanwhile. */
function record(...job: Parameters<Judge['record']>): Promise<Recording | undefined> {
  recording?.abort()
  const own = (recording = new AbortController())
  if (!worker || worker.hasEnded) worker = startStrategyWorker()
  return withProgress(`Running ${job[1].name}`, ({ signal }) => {
    signal.addEventListener('abort', () => own.abort())
    return worker!
      .runUntil(own.signal, (jobs) => jobs.record(...job))
      .catch((error) => (own.signal.aborted ? undefined : Promise.reject(error)))
  })
}

/** Plays a strategy on a tab's level, and shows the run: from its start, or where it fails. */
export async function runStrategy(
  document: LevelDocument,
  strategy: Strategy,
  request: RunRequest & { player?: StrategyPlayer } = {},
): Promise<void> {
  const { player = playerOf(strategy), seed = runStateOf(document).seed } = request
  const { revision } = document
  const level = levelAs(document.level, player)
  const played = await record(levelToData(level), player, seed).catch(
    showProblem(`Could not run ${player.name}`),
  )
  if (!played || document.revision !== revision || !document.scope.active) return
  const { moves, failure } = played
  const rules = { ...level.rules, ...(failure && { maxTurns: moves.length }) }
  openRun(document, {
    title: player.name,
    play: request.turn === undefined,
    ...request,
    ...(failure && { turn: Infinity, play: false }),
    seed,
    level: variantOf(level, { rules }),
    choosers: choosersOfMoves(moves, player.fog),
    ending: failure
      ? `Stopped on turn ${formatCount(failure.turn)}: ${player.name} failed`
      : undefined,
    reseed: (seed) => void runStrategy(document, strategy, { seed, player }),
    onShown: (playback) => runs.set(playback, { ...played, strategy, player }),
  })
}
