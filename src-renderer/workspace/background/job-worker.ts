import { InputError } from '#core/input-error'
import { releaseProxy, wrap, type Remote } from 'comlink'

export type Job<Jobs, Result> = (jobs: Remote<Jobs>) => Promise<Result>

const NOT_LOADED = 'a part of the editor could not be loaded; in a browser, start its server again'

/** An error loses its class on the way from a worker. */
const withClass = (error: Error): Error =>
  error.name === 'InputError' ? new InputError(error.message) : error

/** A worker that exposes `Jobs`. If it dies or is ended, its jobs fail instead of waiting forever. */
export class JobWorker<Jobs> {
  private readonly jobs: Remote<Jobs>
  private readonly waiting = new Set<(reason: unknown) => void>()
  private ending: { reason: unknown } | null = null

  constructor(private readonly worker: Worker) {
    this.jobs = wrap<Jobs>(worker)
    worker.onerror = (event) => {
      event.preventDefault()
      this.end(event.message ? new Error(event.message) : new InputError(NOT_LOADED))
    }
  }

  get hasEnded(): boolean {
    return this.ending !== null
  }

  /** Arguments are copied before this returns, so later edits cannot reach the job. */
  run<Result>(job: Job<Jobs, Result>): Promise<Result> {
    if (this.ending) return Promise.reject(this.ending.reason)
    return new Promise((resolve, reject) => {
      this.waiting.add(reject)
      job(this.jobs)
        .then(resolve, (error) => reject(withClass(error)))
        .finally(() => this.waiting.delete(reject))
    })
  }

  /** For a job that hears no messages: aborting it ends the worker. */
  runUntil<Result>(signal: AbortSignal | undefined, job: Job<Jobs, Result>): Promise<Result> {
    const abort = () => this.end(signal?.reason)
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    return this.run(job).finally(() => signal?.removeEventListener('abort', abort))
  }

  /** Ends the worker after this job, which gives its memory back. */
  runOnce<Result>(job: Job<Jobs, Result>, signal?: AbortSignal): Promise<Result> {
    return this.runUntil(signal, job).finally(() => this.end())
  }

  end(reason?: unknown): void {
    if (this.ending) return
    this.ending = { reason }
    // Comlink holds the worker until its proxies are collected, so nothing on it may lead to them.
    this.worker.onerror = null
    this.jobs[releaseProxy]()
    this.worker.terminate()
    for (const reject of this.waiting) reject(reason)
  }
}
