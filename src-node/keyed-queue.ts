/** Runs the jobs of one key in the order given, and those of different keys side by side. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<unknown>>()

  add<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = (this.tails.get(key) ?? Promise.resolve()).then(job)
    const forget = () => this.tails.get(key) === tail && this.tails.delete(key)
    const tail: Promise<unknown> = result.then(forget, forget)
    this.tails.set(key, tail)
    return result
  }

  /** Resolves once no job is left. */
  async drained(): Promise<void> {
    while (this.tails.size > 0) await Promise.all(this.tails.values())
  }
}
