import type { App } from 'vue'
import { InputError } from '#core/input-error'
import { capitalize } from '#core/wording'
import { host } from '../../workspace/host'
import { notify } from '../../ui/notices'

/** An error in a drawing loop would otherwise be reported at every frame. */
const REPEAT_MS = 5000

function show(message: string): void {
  const { desktop } = host
  notify({
    tone: 'error',
    message: 'Something unexpected went wrong. Your levels are still open.',
    details: [message],
    ...(desktop && { action: { label: 'Show Log', run: () => desktop.showErrorLog() } }),
  })
}

let last = { text: '', time: 0 }

/** A command refuses by throwing an InputError. That is no fault, so the console is spared it. */
function report(event: Event, error: unknown): void {
  if (error instanceof InputError) {
    event.preventDefault()
    return notify({ tone: 'error', message: capitalize(error.message) })
  }
  const text = (error instanceof Error && error.stack) || String(error)
  if (text === last.text && Date.now() - last.time < REPEAT_MS) return
  last = { text, time: Date.now() }
  show(error instanceof Error ? error.message : text)
  // A browser's log is its console, which has the error already.
  if (host.desktop) host.logError(text).catch(console.error)
}

/** Shows and logs every error that nothing else handles. */
export function reportUnexpectedErrors(app: App): void {
  app.config.errorHandler = (error) => reportError(error)
  // The browser's own remarks, such as a ResizeObserver's, come without an error.
  addEventListener('error', (event) => event.error && report(event, event.error))
  addEventListener('unhandledrejection', (event) => report(event, event.reason))
  host.desktop?.on('unexpectedError', show)
}
