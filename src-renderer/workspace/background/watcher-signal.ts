import { onWatcherCleanup } from 'vue'

/** Aborts when the watcher runs again or stops. Call it before the callback's first `await`. */
export function watcherSignal(): AbortSignal {
  const controller = new AbortController()
  onWatcherCleanup(() => controller.abort())
  return controller.signal
}
