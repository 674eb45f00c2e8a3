import type { Level } from '#core/level/level'
import { packLevel } from '#core/level/level-data'
import { JobWorker, type Job } from '../../workspace/background/job-worker'
import type { SheetJobs } from './sheet.worker'

/** Of small levels, as many as the window copies in a few milliseconds. */
const CELLS_A_MESSAGE = 50_000

/** Lays out and solves a worksheet's levels off the window's thread. They must not change. */
export class SheetWorker {
  private readonly worker = new JobWorker<SheetJobs>(
    new Worker(new URL('./sheet.worker.ts', import.meta.url), { type: 'module' }),
  )
  private loading?: Promise<void>

  constructor(private readonly levels: readonly Level[]) {}

  async run<Result>(job: Job<SheetJobs, Result>): Promise<Result> {
    await (this.loading ??= this.load())
    return this.worker.run(job)
  }

  /** Ends the worker after this job, or as soon as it is aborted. */
  runOnce<Result>(job: Job<SheetJobs, Result>, signal: AbortSignal): Promise<Result> {
    return this.worker.runOnce(() => this.run(job), signal)
  }

  end(): void {
    this.worker.end()
  }

  private async load(): Promise<void> {
    for (let next = 0; next < this.levels.length;) {
      const part: Level[] = []
      for (let cells = 0; cells < CELLS_A_MESSAGE && next < this.levels.length; next++) {
        part.push(this.levels[next])
        cells += this.levels[next].maze.cells.length
      }
      await this.worker.run((jobs) => jobs.add(part.map(packLevel)))
    }
  }
}
