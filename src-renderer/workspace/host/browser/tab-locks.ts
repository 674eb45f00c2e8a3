/** A page that was just reloaded may take a moment to let go. */
const RELEASE_MS = 500

/**
 * All pages of the editor share one storage. Each holds a lock on its own tabs until it ends, so
 * what is stored and not locked was left behind, and the next page to start may take it.
 */
export class TabLocks {
  private readonly claims = new Map<string, Promise<boolean>>()

  /** Gives whether the tab is this page's. */
  claim(key: string): Promise<boolean> {
    if (!this.claims.has(key)) this.claims.set(key, take(`mazewright tab ${key}`))
    return this.claims.get(key)!
  }

  /** So that of two pages that start at once, one gets all that was left. */
  async alone<Result>(job: () => Promise<Result>): Promise<Result> {
    return navigator.locks.request('mazewright start', job)
  }
}

const take = async (name: string) =>
  (await hold(name, { ifAvailable: true })) ||
  hold(name, { signal: AbortSignal.timeout(RELEASE_MS) })

const hold = (name: string, options: LockOptions) =>
  new Promise<boolean>((resolve) => {
    const keep = (lock: Lock | null) => {
      resolve(lock !== null)
      return lock && new Promise(() => {})
    }
    navigator.locks.request(name, options, keep).catch(() => resolve(false))
  })
