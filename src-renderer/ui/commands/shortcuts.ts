import { host } from '../../workspace/host'
import { hasOpenDialog } from '../dialogs'
import { disturbsPage } from './browser-keys'
import { isEnabled } from './command'
import { IS_MAC, isField, shortcutsFor } from '../keys'
import { commands, runCommand } from './registry'

/** Keys that the focused control itself answers to. */
function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false
  if (target.closest('[role=menu]')) return true
  if (key === 'Escape') return target.matches('[type=search]:not(:placeholder-shown)')
  if (key === 'Enter' || key === ' ') return target.matches('button, input, a, summary')
  return /^(Arrow|Home|End)/.test(key) && target.matches('input, [role=slider]')
}

const isBound = (shortcut: string) => commands.value.some(({ keys }) => keys?.includes(shortcut))

export function handleShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return
  // A key of the editor's is not the browser's, even while a field or a dialog has the focus.
  if (!host.desktop && shortcutsFor(event).filter(disturbsPage).some(isBound))
    event.preventDefault()
  if (hasOpenDialog.value || belongsToControl(event)) return
  const typing = isField(event.target)
  if (typing && event.key === 'Escape') return void runCommand('view.focusCanvas')
  // On a Mac, Option types accents and signs.
  if (typing && IS_MAC && event.altKey && !event.metaKey && !/^Page/.test(event.key)) return
  const mayType = typing && !/^F\d+$/.test(event.key)
  for (const shortcut of shortcutsFor(event)) {
    const bound = commands.value.filter(
      ({ keys, worksInFields }) => keys?.includes(shortcut) && (worksInFields || !mayType),
    )
    if (bound.length === 0) continue
    event.preventDefault()
    const command = bound.find(isEnabled)
    if (command && (command.repeats || !event.repeat)) void runCommand(command.id)
    return
  }
}
