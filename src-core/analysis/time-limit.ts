/** Even past the limit, a job that has begun gets enough for a small level. */
const LEAST_SECONDS = 0.002
/** For so long past the limit, further jobs still begin. */
const GRACE_MILLISECONDS = 150

/** One limit of time for jobs that are done in turn. */
export class TimeLimit {
  private readonly end: number
  private lastStart?: number

  constructor(seconds: number) {
    this.end = performance.now() + 1000 * seconds
  }

  /** In seconds. */
  get left(): number {
    return Math.max(LEAST_SECONDS, (this.end - performance.now()) / 1000)
  }

  /** Whether no more jobs may begin. The first always may. */
  get isOver(): boolean {
    const now = performance.now()
    return now > (this.lastStart ??= Math.max(now, this.end) + GRACE_MILLISECONDS)
  }

  /** The seconds for the next of so many jobs. Most need little, so each may take twice its share. */
  shareOf(jobs: number): number {
    return this.isOver ? 0 : (2 * this.left) / (1 + jobs)
  }
}
