import { isField, shortcutsFor } from '../../ui/keys'
import { hasOpenDialog } from '../../ui/dialogs'
import { paste, unlessOutdated } from './clipboard'

/**
 * A page must ask for permission to read the clipboard, but not for the browser's own paste event.
 * So the keys are kept from the shortcuts, which would cancel that event.
 */
export function pasteThroughBrowser(): void {
  // On Linux the middle button, which pans, fires the event too.
  let byKeys = false
  const capture = { capture: true }
  addEventListener('pointerdown', () => (byKeys = false), capture)
  addEventListener(
    'keydown',
    (event) => {
      byKeys = shortcutsFor(event).includes('Ctrl+V')
      if (byKeys) event.stopPropagation()
    },
    capture,
  )
  addEventListener('paste', (event) => {
    if (!byKeys || isField(document.activeElement) || hasOpenDialog.value) return
    event.preventDefault()
    void unlessOutdated(event.clipboardData?.getData('text/plain') ?? '').then(paste)
  })
}
