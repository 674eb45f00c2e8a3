import { InputError } from '../../input-error'
import type { Level } from '../../level/level'
import { levelToData } from '../../level/level-data'
import { levelProblem } from '../../level/validity'
import { LIMITS, refuse, wholeNumberProblem } from '../../limits'
import { expertsIn } from '../prepare-experts'
import { threadsWithRoomFor } from '../search/best-moves'
import { variantOf } from '../variant'
import { mergeCounts, newCellCounts, type CellCounts } from './cell-counts'
import { CSV_HEADER } from './csv'
import { mergeOutcomes, newOutcomes, type Outcomes } from './outcomes'
import type { RecordedRun } from './play-runs'
import { reportOn, type BatchReport } from './report'
import { BatchRunner, type BatchPart, type BatchWorker } from './runner'
import type { Stakes } from './stakes'
import { mergeTallies, newTally, type Tally } from './tally'

export interface BatchOptions {
  runs: number
  /** Run `i`, from 0, has seed `seed + i`. */
  seed: number
  /** They serve one batch at a time: abort it before starting the next. By default, this thread. */
  workers?: readonly BatchWorker[]
  /** Whether to fill in the report's `cells`. */
  countCells?: boolean
  /** Whether to fill in the report's `outcomes`, by which two batches are paired. */
  keepsOutcomes?: boolean
  /** Plain data, from which each worker makes its choosers: see `BatchRunner`. */
  choosers?: unknown
  /**
   * Makes run `i` the first hero's `plays[i]`, with that one's own seed. The report's seeds are
   * then `seed + i` all the same, and `runs` is at most the number of plays.
   */
  plays?: readonly RecordedRun[]
  signal?: AbortSignal
  /** Called when the first run has finished, and then at growing intervals, up to a tenth of a second. */
  onProgress?: (report: BatchReport) => void
  /** Where experts play: hears how many threads have room for their tables. */
  onRoom?: (threads: number) => void
  /** Is given the CSV piece by piece, in run order. The batch waits for each promise. */
  onCsv?: (text: string) => void | Promise<void>
}

const PART_MILLISECONDS = 30
/** Handing in a part means a pass over the heroes and cells, so parts of big levels last longer. */
const HEROES_PER_MILLISECOND = 500
const CELLS_PER_MILLISECOND = 25_000
const MOST_PART_GROWTH = 8
const MOST_CSV_ROWS_IN_PART = 10_000
/** The wait between reports doubles from the first to the second of these. */
const FIRST_PROGRESS_MILLISECONDS = 12.5
const PROGRESS_MILLISECONDS = 100
/** The most of its time that the calling thread should spend on progress. */
const PROGRESS_SHARE = 0.1

/**
 * Plays many runs of a level as it is now. The report is the same with any workers. It gives null
 * if it is aborted, and rejects with a RangeError for an invalid level, seed or number of runs.
 */
export async function runBatch(level: Level, options: BatchOptions): Promise<BatchReport | null> {
  refuse(levelProblem(level))
  const max = options.plays?.length ?? LIMITS.runs.max
  refuse(wholeNumberProblem('the number of runs', options.runs, { ...LIMITS.runs, max }))
  refuse(wholeNumberProblem('the seed', options.seed, LIMITS.seed))
  return options.signal?.aborted ? null : new Batch(level, options).run()
}

/** Hands out ranges of runs to whichever worker is free, and adds up what comes back. */
class Batch {
  /** Only its size and things are read after the start, so it shares the level's grids. */
  private readonly level: Level
  private readonly tally: Tally
  private readonly counts: CellCounts | null
  private readonly outcomes: Outcomes | null
  private readonly workers: readonly BatchWorker[]
  /** Comes with each part: the workers search the level, to leave this thread free. */
  private stakes!: Stakes
  private nextRun = 0
  private nextProgress = 0
  private progressWait = FIRST_PROGRESS_MILLISECONDS
  private csvWritten: Promise<unknown> = Promise.resolve()
  private stopped = false
  private onStop?: () => void
  private failure: { firstRun: number; error: Error } | null = null

  constructor(
    level: Level,
    private readonly options: BatchOptions,
  ) {
    this.level = variantOf(level)
    this.tally = newTally(level.heroes.length, level.floors.length)
    this.counts = options.countCells ? newCellCounts(level.maze.cells.length) : null
    this.outcomes = options.keepsOutcomes ? newOutcomes(0, options.runs) : null
    this.workers = (options.workers ?? [new BatchRunner()]).slice(0, options.runs)
  }

  async run(): Promise<BatchReport | null> {
    const { signal, onCsv } = this.options
    signal?.addEventListener('abort', this.stop)
    try {
      if (onCsv) this.csvWritten = Promise.resolve(onCsv(CSV_HEADER))
      const employed =
        expertsIn(this.level).length > 0
          ? [this.employWithinRoom()]
          : this.workers.map((worker) => this.employ(worker))
      // A worker in the middle of a strategy's turn is not waited for.
      const stopping = new Promise<void>((resolve) => (this.onStop = resolve))
      await Promise.race([Promise.all([this.csvWritten, ...employed]), stopping])
      if (this.failure) throw this.failure.error
      return this.stopped ? null : this.report()
    } finally {
      signal?.removeEventListener('abort', this.stop)
      this.stop()
    }
  }

  private readonly stop = (): void => {
    if (this.stopped) return
    this.stopped = true
    this.onStop?.()
    // A worker that cannot be reached has nothing left to cancel.
    void Promise.allSettled(this.workers.map((worker) => worker.cancel()))
  }

  /** Each worker makes its own tables for experts, so one goes first, to see how large they are. */
  private async employWithinRoom(): Promise<void> {
    const [first, ...others] = this.workers
    let tellRoom!: (threads: number) => void
    const room = new Promise<number>((resolve) => (tellRoom = resolve))
    const leading = this.employ(first, ({ expertBytes }) =>
      tellRoom(threadsWithRoomFor(expertBytes)),
    )
    const threads = await Promise.race([room, leading])
    if (!threads) return
    this.options.onRoom?.(threads)
    const helpers = this.nextRun < this.options.runs ? others.slice(0, threads - 1) : []
    await Promise.all([leading, ...helpers.map((worker) => this.employ(worker))])
  }

  private async employ(worker: BatchWorker, onPart?: (part: BatchPart) => void): Promise<void> {
    const { runs, seed, onCsv, choosers, plays } = this.options
    const level = levelToData(this.level)
    const keeps = { countsCells: !!this.counts, keepsOutcomes: !!this.outcomes, writesCsv: !!onCsv }
    const runsEach = runs / this.workers.length
    await worker.load({ level, seed, runsEach, choosers, plays, ...keeps })
    for (let size = 1; this.nextRun < runs && !this.stopped && !this.failure;) {
      size = Math.min(size, Math.ceil((runs - this.nextRun) / this.workers.length))
      const firstRun = this.nextRun
      const playing = worker.play(firstRun, size).catch((error) => this.fail(firstRun, error))
      this.nextRun += size
      const [part] = await Promise.all([playing, this.writeInTurn(playing)])
      if (this.stopped || this.failure) return
      if (!part) return this.stop()
      this.add(part)
      onPart?.(part)
      size = this.nextSize(size, part.milliseconds)
    }
  }

  /** Earlier runs are played out, so that the same fault of a chooser is told with any workers. */
  private fail(firstRun: number, error: Error): null {
    // An error loses its class on the way from a worker.
    if (error?.name !== 'InputError') throw error
    if (!this.failure || firstRun < this.failure.firstRun) {
      this.failure = { firstRun, error: new InputError(error.message) }
    }
    return null
  }

  private writeInTurn(playing: Promise<BatchPart | null>): Promise<unknown> | undefined {
    const { onCsv } = this.options
    if (!onCsv) return
    return (this.csvWritten = Promise.all([playing, this.csvWritten]).then(([part]) => {
      if (part && !this.stopped && !this.failure) return onCsv(part.csv)
    }))
  }

  private add({ firstRun, tally, stakes, counts, outcomes }: BatchPart): void {
    this.stakes = stakes
    mergeTallies(this.tally, tally)
    if (counts) mergeCounts(this.counts!, counts)
    if (outcomes) mergeOutcomes(this.outcomes!, outcomes, firstRun)
    const { onProgress } = this.options
    const now = performance.now()
    if (!onProgress || now < this.nextProgress) return
    onProgress(this.report())
    const spent = performance.now() - now
    this.nextProgress = now + Math.max(this.progressWait, spent / PROGRESS_SHARE)
    this.progressWait = Math.min(2 * this.progressWait, PROGRESS_MILLISECONDS)
  }

  private nextSize(size: number, milliseconds: number): number {
    const heroCount = this.level.heroes.length
    const wanted =
      PART_MILLISECONDS +
      heroCount / HEROES_PER_MILLISECOND +
      (this.counts?.visits.length ?? 0) / CELLS_PER_MILLISECOND
    const fitting = size * Math.min(MOST_PART_GROWTH, wanted / milliseconds)
    const most = this.options.onCsv ? MOST_CSV_ROWS_IN_PART / heroCount : Infinity
    return Math.ceil(Math.min(fitting, most))
  }

  private report(): BatchReport {
    const kept = { cells: this.counts, outcomes: this.outcomes }
    return reportOn(this.level, this.options.seed, this.tally, this.stakes, kept)
  }
}
