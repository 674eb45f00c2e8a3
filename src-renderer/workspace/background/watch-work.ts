import { InputError } from '#core/input-error'
import { shallowReactive, watch } from 'vue'
import { host } from '../host'
import { watcherSignal } from './watcher-signal'

export interface WorkStatus {
  isBusy: boolean
  /** Why the last piece of work failed. */
  failure: string | null
}

/**
 * Does `work` for each new value of `wanted` but null. A new value aborts the work before it and
 * waits for that to end, so work never piles up. `onEnd` hears of work that finished or failed.
 */
export function watchWork<Wanted>(
  wanted: () => Wanted | null,
  work: (wanted: Wanted, signal: AbortSignal) => Promise<unknown>,
  { onEnd }: { onEnd?(): void } = {},
): Readonly<WorkStatus> {
  const status = shallowReactive<WorkStatus>({ isBusy: false, failure: null })
  let last = Promise.resolve()

  async function attempt(value: Wanted, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return
    try {
      await work(value, signal)
    } catch (error) {
      if (signal.aborted) return
      status.failure = error instanceof Error ? error.message : String(error)
      if (!(error instanceof InputError))
        host.logError((error as Error).stack ?? status.failure).catch(console.error)
    }
    if (signal.aborted) return
    status.isBusy = false
    onEnd?.()
  }

  watch(
    wanted,
    (value) => {
      status.isBusy = value !== null
      if (value === null) return
      status.failure = null
      const signal = watcherSignal()
      last = last.then(() => attempt(value, signal))
    },
    { immediate: true },
  )
  return status
}
