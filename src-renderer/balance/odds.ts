import type { Hero } from '#core/level/hero'
import type { BatchReport } from '#core/simulation/batch/report'
import { runBatch } from '#core/simulation/batch/run-batch'
import { isLarge } from '../background/pace'
import type { LevelDocument } from '../documents/level-document'
import { withBatchWorkers, type Effort } from './batch-workers'

export interface BatchSettings {
  readonly seed: number
  readonly runs: number
}

/** A batch's figures so far, and what they are the figures of. */
export interface Odds {
  readonly report: BatchReport
  readonly asked: BatchSettings
  readonly revision: number
  readonly size: { readonly width: number; readonly height: number }
  readonly heroes: readonly Hero[]
  /** The level's own array, which later edits change. */
  readonly gold: Uint32Array
}

/** Figures from fewer runs jump about, so they wait a moment for better ones. */
const FEWEST_STEADY_RUNS = 50
const PATIENCE_MILLISECONDS = 150
/** After this long, live figures are as fine as they get. */
const LIVE_MILLISECONDS = 10_000

/** Runs a batch on the level as it is now, and gives ever finer odds to `show`. */
export async function measureOdds(
  document: LevelDocument,
  { effort, signal, ...asked }: BatchSettings & { effort: Effort; signal: AbortSignal },
  show: (odds: Odds) => void,
): Promise<void> {
  const { level, revision } = document
  const { width, height, heroes } = level
  const subject = { asked, revision, heroes, size: { width, height }, gold: level.terrain.gold }
  const started = performance.now()
  const stopper = new AbortController()
  signal.addEventListener('abort', () => stopper.abort())
  let heldBack: ReturnType<typeof setTimeout> | undefined

  function present(report: BatchReport): void {
    clearTimeout(heldBack)
    if (!signal.aborted) show({ ...subject, report })
  }

  function onProgress(growing: BatchReport): void {
    const report = isLarge(level) ? growing : withOwnCounts(growing)
    const age = performance.now() - started
    clearTimeout(heldBack)
    if (report.runs >= FEWEST_STEADY_RUNS || age >= PATIENCE_MILLISECONDS) present(report)
    else heldBack = setTimeout(present, PATIENCE_MILLISECONDS - age, report)
    if (effort === 'live' && age > LIVE_MILLISECONDS) stopper.abort()
  }

  const report = await withBatchWorkers(document, effort, (workers) =>
    runBatch(level, { ...asked, workers, countCells: true, signal: stopper.signal, onProgress }),
  )
  if (report) present(report)
}

/** A batch's counts go on growing after a report. A large level's are too big to copy each time. */
function withOwnCounts(report: BatchReport): BatchReport {
  const { visits, collected } = report.cells!
  return { ...report, cells: { visits: visits.slice(), collected: collected.slice() } }
}
