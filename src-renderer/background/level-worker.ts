import { wrap, type Remote } from 'comlink'
import type { LevelDocument } from '../documents/level-document'
import { LevelFeed } from './level-feed'
import type { LevelMirror } from './level-mirror'

/** A worker that holds a copy of a level. If it dies, its jobs fail instead of waiting forever. */
export class LevelWorker<Jobs extends LevelMirror> {
  private readonly jobs: Remote<Jobs>
  private readonly feed = new LevelFeed()
  private readonly waiting = new Set<(reason: unknown) => void>()
  private ending: { reason: unknown } | null = null

  constructor(private readonly worker: Worker) {
    this.jobs = wrap<Jobs>(worker)
    worker.onerror = (event) => {
      event.preventDefault()
      this.end(new Error(event.message ?? 'a worker did not start'))
    }
  }

  get hasEnded(): boolean {
    return this.ending !== null
  }

  /** Jobs asked for after this see the level as it is now, whatever is edited later. */
  catchUp(document: LevelDocument): void {
    const update = this.feed.updateFor(document)
    this.run((jobs) => (jobs as Remote<LevelMirror>).update(update)).catch(this.end)
  }

  run<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    if (this.ending) return Promise.reject(this.ending.reason)
    return new Promise((resolve, reject) => {
      this.waiting.add(reject)
      job(this.jobs)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject))
    })
  }

  /** For a job that hears no messages: aborting it ends the worker. */
  runUntil<Result>(
    signal: AbortSignal,
    job: (jobs: Remote<Jobs>) => Promise<Result>,
  ): Promise<Result> {
    const abort = () => this.end(signal.reason)
    signal.addEventListener('abort', abort)
    return this.run(job).finally(() => signal.removeEventListener('abort', abort))
  }

  readonly end = (reason?: unknown): void => {
    this.ending ??= { reason }
    this.worker.terminate()
    this.feed.stop()
    for (const reject of this.waiting) reject(reason)
  }
}
