import type { LevelDocument } from '../documents/level-document'
import type { LevelMirror } from './level-mirror'
import { LevelWorker } from './level-worker'

/** A worker is kept warm for the next edit, and then gives its memory back. */
const IDLE_MILLISECONDS = 180_000

export class WorkerPool<Jobs extends LevelMirror> {
  private readonly idle = new Map<LevelWorker<Jobs>, ReturnType<typeof setTimeout>>()

  constructor(private readonly spawn: () => Worker) {}

  /** Gives `work`, at once, workers of its own that hold the document's level as it is now. */
  async lend<Result>(
    document: LevelDocument,
    count: number,
    work: (workers: LevelWorker<Jobs>[]) => Promise<Result>,
  ): Promise<Result> {
    const workers = Array.from({ length: count }, () => this.take())
    try {
      for (const worker of workers) worker.catchUp(document)
      const result = await work(workers)
      for (const worker of workers) this.rest(worker)
      return result
    } catch (error) {
      for (const worker of workers) worker.end(error)
      throw error
    }
  }

  private take(): LevelWorker<Jobs> {
    // The last to rest is the warmest, and has missed the least.
    for (const [worker, timer] of [...this.idle].reverse()) {
      clearTimeout(timer)
      this.idle.delete(worker)
      if (!worker.hasEnded) return worker
    }
    return new LevelWorker(this.spawn())
  }

  private rest(worker: LevelWorker<Jobs>): void {
    const retire = () => this.idle.delete(worker) && worker.end()
    this.idle.set(worker, setTimeout(retire, IDLE_MILLISECONDS))
  }
}
