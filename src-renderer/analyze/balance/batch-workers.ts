import type { Level } from '#core/level/level'
import { levelToData, type LevelData } from '#core/level/level-data'
import type { BatchWorker } from '#core/simulation/batch/runner'
import { clamp } from '@vueuse/core'
import { isHeavy } from '../../workspace/background/pace'
import { WorkerPool } from '../../workspace/background/worker-pool'
import type { LevelDocument } from '../../workspace/documents/level-document'
import type { BatchJobs } from './batch.worker'

export const batchPool = new WorkerPool<BatchJobs>(
  () => new Worker(new URL('./batch.worker.ts', import.meta.url), { type: 'module' }),
)

/** Live work leaves a core for painting; what the user asked for may take them all. */
export type Effort = 'live' | 'full'

const MOST_WORKERS = { live: 4, full: 12 }
/** Each worker holds a few copies of the grids. */
const MOST_WORKERS_IF_LARGE = { live: 1, full: 2 }

export function workerCountFor(level: Level, effort: Effort): number {
  const cores = navigator.hardwareConcurrency - (effort === 'live' ? 1 : 0)
  const most = (isHeavy(level) ? MOST_WORKERS_IF_LARGE : MOST_WORKERS)[effort]
  return clamp(cores, 1, most)
}

/** The parts of `level` that a worker which holds `mirrored` must be sent. */
export const variationOf = (level: LevelData, mirrored: LevelData): Partial<LevelData> =>
  Object.fromEntries(
    Object.entries(level).filter(([key, part]) => part !== mirrored[key as keyof LevelData]),
  )

/** Lends workers for batches of any level. What it shares with the document's is not sent again. */
export function withBatchWorkers<Result>(
  document: LevelDocument,
  effort: Effort,
  work: (workers: BatchWorker[]) => Promise<Result>,
): Promise<Result> {
  const mirrored = levelToData(document.level)

  return batchPool.lend(document, workerCountFor(document.level, effort), (workers) =>
    work(
      workers.map((worker) => ({
        load: ({ level, ...job }) =>
          worker.run((jobs) => jobs.load(job, variationOf(level, mirrored))),
        play: (firstRun, runs) => worker.run((jobs) => jobs.play(firstRun, runs)),
        cancel: () => worker.run((jobs) => jobs.cancel()),
      })),
    ),
  )
}
