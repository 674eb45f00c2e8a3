// The search asks the solver about its candidates, so it too stays off the page's thread.
import type { ObjectReading } from '#core/formats/objects/object-reading'
import { Origins } from '#core/formats/write-back/origins'
import { levelFromData, type LevelData } from '#core/level/level-data'
import type { BatchRunner, BatchWorker } from '#core/simulation/batch/runner'
import { tuneLevel, type TuneOptions, type TuneProgress } from '#core/tune/tune'
import { expose } from 'comlink'
import { JobWorker } from '../../workspace/background/job-worker'

export type TuneRequest = Pick<TuneOptions, 'seed' | 'runs' | 'change' | 'scope' | 'allowLuck'> & {
  /** Of a map: only what these can take may change. */
  objects?: readonly ObjectReading[]
}

/** It ends with this worker. */
function spawn(): BatchWorker {
  const worker = new JobWorker<BatchRunner>(
    new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' }),
  )
  return {
    load: (job) => worker.run((runner) => runner.load(job)),
    play: (firstRun, runs) => worker.run((runner) => runner.play(firstRun, runs)),
    cancel: () => worker.run((runner) => runner.cancel()),
  }
}

export class TuneJobs {
  private readonly enough = new AbortController()

  tune(
    level: LevelData,
    { objects, ...request }: TuneRequest,
    workerCount: number,
    onProgress: (progress: TuneProgress) => void,
  ) {
    const workers = Array.from({ length: workerCount }, spawn)
    const allows = objects && new Origins(objects).allows
    const enough = this.enough.signal
    return tuneLevel(levelFromData(level), { ...request, allows, workers, enough, onProgress })
  }

  finishNow(): void {
    this.enough.abort()
  }
}

expose(new TuneJobs())
