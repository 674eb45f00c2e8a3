/** What is under way when the time is up may still end within this. */
const GRACE_MILLISECONDS = 150
const GROWTH = 4
/** `setTimeout` takes no more. */
export const LONGEST_TIMEOUT = 2 ** 31 - 1

type Play<Result> = (runs: number, signal?: AbortSignal) => Promise<Result | undefined>

/** One limit of time for all that the tuner does: it ends the search early enough to confirm the results. */
export class Deadline {
  private readonly start = performance.now()
  private readonly end: number
  private readonly search = new AbortController()
  private readonly whole = new AbortController()
  private readonly disposed = new AbortController()
  private searchEnd: number
  /** Whether a batch had fewer runs than planned. */
  isHurried = false

  constructor(
    private readonly limits: { seconds?: number; signal?: AbortSignal; enough?: AbortSignal },
  ) {
    this.searchEnd = this.end = this.start + 1000 * (limits.seconds ?? Infinity)
    follow(this.whole, limits.signal, this.disposed.signal)
    follow(this.search, limits.enough, this.disposed.signal)
    follow(this.search, this.whole.signal, this.disposed.signal)
    abortAfter(this.whole, this.left + GRACE_MILLISECONDS, this.disposed.signal)
  }

  /** Of the search. */
  get signal(): AbortSignal {
    return this.search.signal
  }

  /** Of all the work. */
  get lastSignal(): AbortSignal {
    return this.whole.signal
  }

  /** It looks at the clock, since no timer fires while the solver runs. */
  get aborted(): boolean {
    if (this.left <= 0) this.search.abort()
    return this.signal.aborted
  }

  /** The milliseconds that the search still has. */
  get left(): number {
    return this.searchEnd - performance.now()
  }

  get shareSpent(): number {
    return (performance.now() - this.start) / (this.end - this.start)
  }

  get hasCutShort(): boolean {
    return this.isHurried || this.signal.aborted
  }

  /**
   * Plays the `planned` runs, or as many as fit into a `share` of the time that is left. Null if it
   * is canceled; a RangeError if not even one run ends in time.
   */
  async fit<Result>(planned: number, share: number, play: Play<Result>) {
    const timed = async (runs: number, signal: AbortSignal) => {
      const started = performance.now()
      const result = await play(runs, signal)
      return result && { runs, result, milliseconds: performance.now() - started }
    }
    const first = await timed(this.end === Infinity ? planned : 1, this.lastSignal)
    if (!first) {
      if (this.limits.signal?.aborted) return null
      throw new RangeError('the time ran out before the level had been played; allow more seconds')
    }
    let best = first
    const part = new AbortController()
    const until = performance.now() + share * this.left
    follow(part, this.lastSignal, part.signal)
    abortAfter(part, share * this.left, part.signal)
    try {
      while (best.runs < planned) {
        const runs = Math.min(planned, GROWTH * best.runs)
        // The first run's time is mostly that of starting the workers.
        const expected = best.runs > 1 ? (best.milliseconds * runs) / best.runs / 2 : 0
        const next = performance.now() + expected < until && (await timed(runs, part.signal))
        if (!next) break
        best = next
      }
    } finally {
      part.abort()
    }
    this.isHurried ||= best.runs < planned
    return best
  }

  /** Ends the search so long before the end. */
  reserve(milliseconds: number): void {
    this.searchEnd = this.end - milliseconds
    abortAfter(this.search, this.left, this.disposed.signal)
  }

  dispose(): void {
    this.disposed.abort()
  }
}

function follow(controller: AbortController, cause: AbortSignal | undefined, until: AbortSignal) {
  if (cause?.aborted) controller.abort()
  cause?.addEventListener('abort', () => controller.abort(), { signal: until })
}

function abortAfter(controller: AbortController, milliseconds: number, until: AbortSignal): void {
  if (milliseconds > LONGEST_TIMEOUT || until.aborted) return
  const timer = setTimeout(() => controller.abort(), Math.max(0, milliseconds))
  until.addEventListener('abort', () => clearTimeout(timer))
}
