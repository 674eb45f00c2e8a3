import type { Hero } from '#core/level/hero'
import type { Level } from '#core/level/level'
import type { Player } from '#core/level/player'
import { givenRunsOf, levelAs, runBatchAs } from '#core/players/play-as'
import type { BatchReport } from '#core/simulation/batch/report'
import { variantOf } from '#core/simulation/variant'
import { isHeavy } from '../../workspace/background/pace'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { withBatchWorkers, type Effort } from './batch-workers'

export interface BatchSettings {
  readonly seed: number
  readonly runs: number
  /** Null where the level's own heroes play. */
  readonly playerName: string | null
  /** That of a `Guest`. */
  readonly edition?: number
}

export const isAskedAlike = (
  { asked: a }: Pick<Odds, 'asked'>,
  { asked: b }: Pick<Odds, 'asked'>,
) =>
  a.seed === b.seed && a.runs === b.runs && a.playerName === b.playerName && a.edition === b.edition

interface OddsRequest extends BatchSettings {
  /** The document's by default. */
  level?: Level
  player: Player | null
  effort: Effort
  signal: AbortSignal
}

/** A batch's figures so far, and what they are the figures of. */
export interface Odds {
  readonly report: BatchReport
  readonly asked: BatchSettings
  readonly player: Player | null
  /** How many runs there are, if the player has only its own. They cannot be paired. */
  readonly givenRuns?: number
  readonly effort: Effort
  /** A live batch that ended because its time was up. */
  readonly hasTimedOut: boolean
  readonly revision: number
  /** Its things are as they were played, with all its heroes. Later edits change its grids. */
  readonly level: Level
  readonly size: { readonly width: number; readonly height: number }
  /** Those who played. */
  readonly heroes: readonly Hero[]
}

/** A batch reports ten times a second. A short one before it gives rough figures sooner. */
export const ROUGH_RUNS = 200
/** The first report is of one run. None is shown for this long after it, so figures do not jump about. */
const PATIENCE_MILLISECONDS = 110
/** After this long, live figures are as fine as they get. */
export const LIVE_MILLISECONDS = 10_000

/** Runs a batch on the level as it is now, and gives ever finer odds to `show`. */
export async function measureOdds(
  document: LevelDocument,
  { level: source = document.level, player, effort, signal, ...asked }: OddsRequest,
  show: (odds: Odds) => void,
): Promise<void> {
  // Its things are kept as they are now, to match the workers' copy through both stages.
  const level = variantOf(source)
  const { revision } = document
  const { width, height, heroes } = player ? levelAs(level, player) : level
  const givenRuns = givenRunsOf(level, player)?.count
  const subject = {
    asked,
    player,
    givenRuns,
    effort,
    revision,
    level,
    heroes,
    size: { width, height },
  }
  const started = performance.now()
  const stopper = new AbortController()
  signal.addEventListener('abort', () => stopper.abort())
  let patience: ReturnType<typeof setTimeout> | undefined
  let heldBack: BatchReport | null = null

  function present(report: BatchReport): void {
    clearTimeout(patience)
    heldBack = null
    if (!signal.aborted) show({ ...subject, report, hasTimedOut: stopper.signal.aborted })
  }

  function onProgress(growing: BatchReport): void {
    if (effort === 'live' && performance.now() - started > LIVE_MILLISECONDS) stopper.abort()
    const report = isHeavy(level) ? growing : withOwnCounts(growing)
    if (patience === undefined || heldBack) heldBack = report
    else present(report)
    patience ??= setTimeout(() => present(heldBack!), PATIENCE_MILLISECONDS)
  }

  const stages =
    isHeavy(level) || givenRuns || asked.runs <= ROUGH_RUNS
      ? [asked.runs]
      : [ROUGH_RUNS, asked.runs]
  await withBatchWorkers(document, effort, async (workers) => {
    const options = {
      seed: asked.seed,
      workers,
      countCells: true,
      keepsOutcomes: true,
      signal: stopper.signal,
    }
    for (const runs of stages) {
      const report = await runBatchAs(level, player, { ...options, runs, onProgress })
      if (report) present(report)
    }
  })
}

/** A batch's counts go on growing after a report. A large level's are too big to copy each time. */
function withOwnCounts(report: BatchReport): BatchReport {
  const { visits, collected } = report.cells!
  return { ...report, cells: { visits: visits.slice(), collected: collected.slice() } }
}
