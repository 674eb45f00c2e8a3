// The batches that go with a tab's odds: of a baseline, of other players, without a monster.
import type { Level } from '#core/level/level'
import type { Player } from '#core/level/player'
import { isPlayerFailure } from '#core/players/compare'
import { runBatchAs } from '#core/players/play-as'
import { isExpert } from '#core/players/table'
import type { BatchReport } from '#core/simulation/batch/report'
import { computed, proxyRefs, shallowRef } from 'vue'
import { watchWork } from '../../workspace/background/watch-work'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { balanceOf } from './balance-state'
import { withBatchWorkers } from './batch-workers'
import { LIVE_MILLISECONDS, ROUGH_RUNS, type Odds } from './odds'

export interface SideControl {
  signal: AbortSignal
  onProgress(share: number): void
}

/**
 * Does `work` for each new `topic` but null, with the seed, runs and effort of the odds that show.
 * So it never holds up the first odds, and Live, Run Batch and Stop Batch govern it too.
 */
export function watchSideWork(
  document: LevelDocument,
  topic: (odds: Odds) => string | null,
  work: (odds: Odds, control: SideControl) => Promise<unknown>,
): void {
  const balance = balanceOf(document)
  const progress = shallowRef(0)
  const onProgress = (share: number) => void (progress.value = share)
  const wanted = computed(() => {
    const { odds, requests } = balance
    const about = odds && !balance.isStopped && balance.isWatched ? topic(odds) : null
    return about && [about, odds!.asked.seed, odds!.asked.runs, odds!.effort, requests].join()
  })
  const status = watchWork(
    () => wanted.value,
    (_, signal) => {
      onProgress(0)
      return work(balance.odds!, { signal, onProgress })
    },
  )
  const isBusy = computed(() => status.isBusy)
  const failure = computed(() => wanted.value && status.failure)
  balance.sideWork.push(proxyRefs({ isBusy, failure, progress }))
}

export interface SideBatch {
  /** Asked for only as it is played. */
  level(): Level
  readonly player: Player | null
  /** The runs of it that are known already. */
  known(): number
  onReport(report: BatchReport): void
  /** Without it, a failure ends all the batches. */
  onFailure?(reason: string): void
}

const ROUGH_MILLISECONDS = 150

/** Plays a few runs of each batch, and then the rest. Live, they share the time of one. */
export async function playSideBatches(
  document: LevelDocument,
  { asked: { seed, runs }, effort }: Odds,
  batches: readonly SideBatch[],
  { signal, onProgress }: SideControl,
): Promise<void> {
  const failed = new Set<SideBatch>()

  async function play(batch: SideBatch, runs: number, milliseconds: number): Promise<void> {
    if (signal.aborted || failed.has(batch) || batch.known() >= runs) return
    const stopper = new AbortController()
    const stop = () => stopper.abort()
    signal.addEventListener('abort', stop, { signal: stopper.signal })
    // One endless run must not keep the other batches waiting.
    const timer = Number.isFinite(milliseconds) ? setTimeout(stop, LIVE_MILLISECONDS) : undefined
    let deadline: number | undefined
    let latest: BatchReport | undefined

    function present(report?: BatchReport | null): void {
      if (report && !signal.aborted && report.runs > batch.known()) batch.onReport(report)
    }

    function onRuns(report: BatchReport): void {
      // The first report is of one run: its figures would only jump about.
      if (latest) present(report)
      latest = report
      if (performance.now() > (deadline ??= performance.now() + milliseconds)) stop()
    }

    const options = { seed, runs, keepsOutcomes: true, signal: stopper.signal, onProgress: onRuns }
    try {
      const report = await withBatchWorkers(document, effort, (workers) =>
        runBatchAs(batch.level(), batch.player, { ...options, workers }),
      )
      present(report ?? latest)
    } catch (error) {
      if (!batch.onFailure || !isPlayerFailure(error)) throw error
      failed.add(batch)
      if (!signal.aborted) batch.onFailure(error.message)
    } finally {
      clearTimeout(timer)
      stop()
    }
  }

  // The expert may think for seconds before its first run, so the others' rough figures come first.
  const quickestFirst = batches.toSorted((a, b) => +isExpert(a.player) - +isExpert(b.player))
  for (const batch of quickestFirst)
    await play(batch, Math.min(runs, ROUGH_RUNS), ROUGH_MILLISECONDS)
  let timeLeft = effort === 'live' ? LIVE_MILLISECONDS : Infinity
  for (const [place, batch] of batches.entries()) {
    const started = performance.now()
    await play(batch, runs, Math.max(ROUGH_MILLISECONDS, timeLeft / (batches.length - place)))
    timeLeft -= performance.now() - started
    if (!signal.aborted) onProgress((place + 1) / batches.length)
  }
}
