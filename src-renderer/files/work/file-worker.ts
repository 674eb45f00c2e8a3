import { wrap, type Remote } from 'comlink'
import { InputError } from '#core/input-error'
import type { FileJobs } from './file.worker'

/** Reads and writes levels off the window's thread. */
export class FileWorker {
  private readonly worker = new Worker(new URL('./file.worker.ts', import.meta.url), {
    type: 'module',
  })
  private readonly jobs = wrap<FileJobs>(this.worker)
  private readonly running = new Set<(reason: unknown) => void>()

  constructor() {
    this.worker.onerror = ({ message }) => this.stop(new Error(message ?? 'a worker did not start'))
  }

  /** One job on a worker of its own, whose end cancels the job and gives its memory back. */
  static async once<Result>(
    job: (jobs: Remote<FileJobs>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted()
    const worker = new FileWorker()
    signal?.addEventListener('abort', () => worker.stop(signal.reason))
    return worker.run(job).finally(() => worker.stop())
  }

  /** Arguments are copied before this returns, so later edits cannot reach the job. */
  run<Result>(job: (jobs: Remote<FileJobs>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.running.add(reject)
      job(this.jobs)
        .then(resolve, (error) => reject(withClass(error)))
        .finally(() => this.running.delete(reject))
    })
  }

  private stop(reason?: unknown): void {
    this.worker.terminate()
    for (const reject of this.running) reject(reason)
  }
}

const withClass = (error: Error): Error =>
  error.name === 'InputError' ? new InputError(error.message) : error
