import { isFitted } from '#core/generate/generate'
import type { Level } from '#core/level/level'
import { levelFromPack, type PackedLevel } from '#core/level/level-data'
import type { Work } from '#core/work'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { JobWorker } from '../../workspace/background/job-worker'
import { inSlices } from '../../workspace/background/slices'
import type { GenerateJobs } from './generate.worker'
import { runJob, type Job, type Outcome } from './job'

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

/** The levels that `job` gives, made again whenever it changes. A newer job ends an older one. */
export function useGenerated(job: Ref<Job>) {
  const done = shallowRef<({ job: Job } & Outcome) | null>(null)
  watch(
    job,
    async (started, _, onCleanup) => {
      if (isQuick(started)) {
        done.value = { job: started, ...runJob(started) }
        return
      }
      const worker = new JobWorker<GenerateJobs>(
        new Worker(new URL('./generate.worker.ts', import.meta.url), { type: 'module' }),
      )
      const superseded = new AbortController()
      onCleanup(() => superseded.abort())
      try {
        const data = await worker.runOnce((jobs) => jobs.generate(started), superseded.signal)
        const levels = await inSlices(unpackAll(data.levels), superseded.signal)
        done.value = { job: started, refusal: data.refusal, levels }
      } catch (error) {
        if (!superseded.signal.aborted) throw error
      }
    },
    { immediate: true },
  )
  return {
    /** While `isBusy`, those of an earlier job. */
    levels: computed(() => done.value?.levels ?? []),
    refusal: computed(() => done.value?.refusal),
    isBusy: computed(() => done.value?.job !== job.value),
  }
}
