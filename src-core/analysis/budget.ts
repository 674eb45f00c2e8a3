/** How much an answer may take. With `work` alone, it is the same on every machine. */
export interface Limits {
  readonly seconds?: number
  /** In looks at a cell or a place, of which a core makes some tens of millions a second. */
  readonly work?: number
  /** Once aborted, it ends the search as if time had run out. */
  readonly signal?: { readonly aborted: boolean }
}

/** Ends a search, from however deep, when its budget is used up. */
class OutOfBudget extends Error {}

/** So much is done before the first look at the clock, so that a small level needs no time at all. */
const WORK_FOR_FREE = 100_000
const WORK_BETWEEN_LOOKS = 20_000

export class Budget {
  spent = 0
  private readonly deadline: number
  private mostWork: number
  private nextLook: number

  constructor(private readonly limits: Limits = {}) {
    this.deadline = performance.now() + 1000 * (limits.seconds ?? Infinity)
    this.mostWork = limits.work ?? Infinity
    this.nextLook = limits.signal?.aborted ? 0 : WORK_FOR_FREE
  }

  /** Whether its time has run out, or it is aborted. */
  get isLate(): boolean {
    return performance.now() > this.deadline || !!this.limits.signal?.aborted
  }

  /** @throws OutOfBudget */
  spend(work: number): void {
    this.spent += work
    if (this.spent > this.mostWork) throw new OutOfBudget()
    if (this.spent < this.nextLook) return
    if (this.isLate) throw new OutOfBudget()
    this.nextLook = this.spent + WORK_BETWEEN_LOOKS
  }

  /** What `job` gives, or undefined if it needs more than `work`, or more than is left. */
  attempt<Result>(job: () => Result, work = Infinity): Result | undefined {
    const { mostWork } = this
    this.mostWork = Math.min(mostWork, this.spent + work)
    try {
      return job()
    } catch (error) {
      if (error instanceof OutOfBudget) return undefined
      throw error
    } finally {
      this.mostWork = mostWork
    }
  }
}
