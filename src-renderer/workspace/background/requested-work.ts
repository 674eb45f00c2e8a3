import { shallowRef } from 'vue'
import { watchWork } from './watch-work'

/** Work that `run` starts on the present question. It is canceled when the question changes. */
export function requestedWork(
  question: () => string,
  work: (question: string, signal: AbortSignal) => Promise<unknown>,
) {
  const requested = shallowRef<string | null>(null)
  const run = () => void (requested.value = question())
  const stop = () => void (requested.value = null)
  const wanted = () => (requested.value === question() ? requested.value : null)
  return { run, stop, status: watchWork(wanted, work, { onEnd: stop }) }
}
