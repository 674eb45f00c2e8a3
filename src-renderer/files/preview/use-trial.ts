import { computed, shallowRef, watch, type Ref } from 'vue'
import { InputError } from '#core/input-error'
import { watcherSignal } from '../../workspace/background/watcher-signal'

/**
 * Tries `work` whenever `settings` change, and cancels the try before. With `first`, the outcome
 * for the present settings is known already.
 */
export function useTrial<Settings, Result extends object>(
  settings: Ref<Settings>,
  work: (settings: Settings, signal: AbortSignal) => Promise<Result>,
  first?: NoInfer<Result> | InputError,
) {
  const outcome: Ref<Result | Error | undefined> = shallowRef(first)
  const isBusy = shallowRef(false)

  watch(
    settings,
    async (wanted) => {
      const signal = watcherSignal()
      isBusy.value = true
      const found = await work(wanted, signal).catch((error: Error) => error)
      if (signal.aborted) return
      outcome.value = found
      isBusy.value = false
      if (found instanceof Error && !(found instanceof InputError)) throw found
    },
    { immediate: !first },
  )

  return {
    result: computed(() => (outcome.value instanceof Error ? undefined : outcome.value)),
    problem: computed(() => (outcome.value instanceof Error ? outcome.value : undefined)),
    isBusy,
  }
}
