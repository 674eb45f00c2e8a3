/** What is under way when the time is up may still end within this. */
const GRACE_MILLISECONDS = 150
const GROWTH = 4
/** Of the runs that seem to fit into the last of the time. */
const SAFE_SHARE = 0.85
/** `setTimeout` takes no more. */
const LONGEST_TIMEOUT = 2 ** 31 - 1

type Play<Result> = (runs: number, signal?: AbortSignal) => Promise<Result | undefined>

interface Timed<Result> {
  readonly runs: number
  readonly result: Result
  readonly milliseconds: number
}

async function timed<Result>(play: Play<Result>, runs: number, signal: AbortSignal) {
  const started = performance.now()
  const result = await play(runs, signal)
  return result && { runs, result, milliseconds: performance.now() - started }
}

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
    private readonly limits: {
      seconds?: number
      signal?: AbortSignal
      enough?: AbortSignal
      workers?: readonly unknown[]
    },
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
   * is canceled. If not even one run ends in time, it gives `otherwise`, or throws a RangeError.
   */
  async fit<Result>(planned: number, share: number, play: Play<Result>, otherwise?: Timed<Result>) {
    // A run for each worker takes no longer than one, and gets them all started.
    const fewest = this.end === Infinity ? planned : (this.limits.workers?.length ?? 1)
    const first = (await timed(play, Math.min(planned, fewest), this.lastSignal)) ?? otherwise
    if (this.limits.signal?.aborted) return null
    if (!first) {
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
        // The first runs' time is mostly that of starting the workers.
        const expected = best !== first ? (best.milliseconds * runs) / best.runs / 2 : 0
        const next = performance.now() + expected < until && (await timed(play, runs, part.signal))
        if (!next) break
        best = next
      }
    } finally {
      part.abort()
    }
    this.isHurried ||= best.runs < planned
    return best
  }

  /** Spends the last of the time on playing again with more runs, up to those `planned`. */
  async improve<Result>(known: Timed<Result>, planned: number, play: Play<Result>) {
    if (known.runs === planned) return known
    const fitting = (known.runs * (this.end - performance.now())) / known.milliseconds
    const runs = Math.min(planned, Math.floor(SAFE_SHARE * fitting))
    return (runs > known.runs && (await timed(play, runs, this.lastSignal))) || known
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
