import { isFitted } from '#core/generate/generate'
import type { Level } from '#core/level/level'
import { levelFromPack, type PackedLevel } from '#core/level/level-data'
import type { Work } from '#core/work'
import { shallowRef } from 'vue'
import { JobWorker } from '../../workspace/background/job-worker'
import { inSlices } from '../../workspace/background/slices'
import { watchWork } from '../../workspace/background/watch-work'
import type { GenerateJobs } from './generate.worker'
import { runJob, type Job } from './job'

/** Up to here, generating takes less time than starting a worker does. */
const MOST_CELLS_IN_WINDOW = 256 * 256

/** A set may need many tries, and fitting a hero takes trial runs. */
const isQuick = (job: Job) =>
  !job.set && !isFitted(job.recipe) && job.site.width * job.site.height <= MOST_CELLS_IN_WINDOW

function* unpackAll(packs: readonly PackedLevel[]): Work<Level[]> {
  const levels = []
  for (const pack of packs) levels.push(yield* levelFromPack(pack))
  return levels
}

async function generate(job: Job, signal: AbortSignal): Promise<Level[]> {
  if (isQuick(job)) return runJob(job)
  const worker = new JobWorker<GenerateJobs>(
    new Worker(new URL('./generate.worker.ts', import.meta.url), { type: 'module' }),
  )
  return inSlices(unpackAll(await worker.runOnce((jobs) => jobs.generate(job), signal)), signal)
}

/** The levels of the last job that gave any. A newer job ends an older one. */
export function useGenerated(job: () => Job) {
  const levels = shallowRef<readonly Level[]>([])
  const status = watchWork(job, async (job, signal) => (levels.value = await generate(job, signal)))
  return { levels, status }
}
