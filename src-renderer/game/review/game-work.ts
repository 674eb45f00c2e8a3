import { useThrottleFn } from '@vueuse/core'
import { onScopeDispose, shallowRef } from 'vue'
import { isInSight } from '../../workspace/background/attention'
import { JobWorker, type Job } from '../../workspace/background/job-worker'
import type { GameDocument } from '../../workspace/documents/game-document'
import type { GameJobs } from './game.worker'

const REFRESH_MILLISECONDS = 200

/**
 * A worker for as long as its scope lasts. An aborted job that takes longer than `grace` milliseconds
 * ends it, and the next job gets another.
 */
export function useGameWorker(grace = () => 0) {
  let worker: JobWorker<GameJobs> | undefined
  onScopeDispose(() => worker?.end())
  return async <Result>(signal: AbortSignal, job: Job<GameJobs, Result>): Promise<Result> => {
    signal.throwIfAborted()
    if (!worker || worker.hasEnded) {
      worker = new JobWorker(
        new Worker(new URL('./game.worker.ts', import.meta.url), { type: 'module' }),
      )
    }
    let timer: ReturnType<typeof setTimeout> | undefined
    const abort = () => (timer = setTimeout(() => worker!.end(signal.reason), grace()))
    signal.addEventListener('abort', abort)
    const result = await worker.run(job).finally(() => {
      signal.removeEventListener('abort', abort)
      clearTimeout(timer)
    })
    signal.throwIfAborted()
    return result
  }
}

/** The state of the game to work on. Null in the middle of a stroke, and out of sight. */
export const stateToWorkOn = (game: GameDocument): number | null =>
  isInSight(game.shown) ? game.history.state : null

/** For results that come by the thousand: those who `track` hear of them a few times a second. */
export function useRefresh() {
  const count = shallowRef(0)
  return {
    track: () => void count.value,
    refresh: useThrottleFn(() => count.value++, REFRESH_MILLISECONDS, true),
  }
}
