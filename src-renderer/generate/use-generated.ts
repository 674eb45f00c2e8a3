import type { Level } from '#core/level/level'
import { levelFromData } from '#core/level/level-data'
import { computed, shallowRef, watch, type Ref } from 'vue'
import { JobWorker } from '../background/job-worker'
import type { GenerateJobs } from './generate.worker'
import { runJob, type Job } from './job'

/** Up to here, generating takes less time than starting a worker does. */
const MOST_CELLS_IN_WINDOW = 256 * 256

/** The level that `job` gives, made again whenever it changes. A newer job ends an older one. */
export function useGenerated(job: Ref<Job>) {
  const done = shallowRef<{ job: Job; level: Level } | null>(null)
  watch(
    job,
    async (started, _, onCleanup) => {
      if (started.site.width * started.site.height <= MOST_CELLS_IN_WINDOW) {
        done.value = { job: started, level: runJob(started) }
        return
      }
      const worker = new JobWorker<GenerateJobs>(
        new Worker(new URL('./generate.worker.ts', import.meta.url), { type: 'module' }),
      )
      const superseded = new AbortController()
      onCleanup(() => superseded.abort())
      try {
        const data = await worker.runOnce((jobs) => jobs.generate(started), superseded.signal)
        done.value = { job: started, level: levelFromData(data) }
      } catch (error) {
        if (!superseded.signal.aborted) throw error
      }
    },
    { immediate: true },
  )
  return {
    /** While `isBusy`, that of an earlier job. */
    level: computed(() => done.value?.level),
    isBusy: computed(() => done.value?.job !== job.value),
  }
}
