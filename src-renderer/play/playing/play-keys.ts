import type { Move } from '#core/simulation/timeline/play'
import { isField, shortcutsFor } from '../../ui/keys'
import { runCommand } from '../../ui/commands/registry'
import { useDocuments } from '../../workspace/documents/documents-store'
import { hasOpenDialog } from '../../ui/dialogs'
import { playOf, takeTurn } from './play-session'

/** By the key's place on the keyboard, whatever the layout prints on it. */
const MOVES_BY_CODE: Record<string, Move> = {
  KeyW: 'w',
  KeyA: 'a',
  KeyS: 's',
  KeyD: 'd',
  ArrowUp: 'w',
  ArrowLeft: 'a',
  ArrowDown: 's',
  ArrowRight: 'd',
  Period: '.',
}

/** The editor's commands share these keys; in play they mean one thing. */
const COMMANDS_BY_SHORTCUT: Record<string, string> = {
  Backspace: 'play.takeBack',
  'Ctrl+Z': 'edit.undo',
  'Ctrl+Shift+Z': 'edit.redo',
  'Ctrl+Y': 'edit.redo',
  Escape: 'run.close',
  H: 'solver.hint',
}

/** Lists, sliders and drop-downs keep the focus after a click, and must not keep the keys too. */
function isForAnotherControl({ target }: KeyboardEvent): boolean {
  if (hasOpenDialog.value) return true
  if (!(target instanceof Element) || target.matches('select')) return false
  return isField(target) || !!target.closest('[role=menu], [contenteditable]')
}

/** Must hear keys before the editor's shortcuts and the canvas's cursor do. */
export function handlePlayKey(event: KeyboardEvent): void {
  const { active } = useDocuments()
  const playback = active && playOf(active)
  if (!playback || isForAnotherControl(event)) return

  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey
  const move = isPlain && (MOVES_BY_CODE[event.code] ?? (event.key === '.' && '.'))
  const command = shortcutsFor(event)
    .map((shortcut) => COMMANDS_BY_SHORTCUT[shortcut])
    .find(Boolean)
  // A slip of the finger from W to E would take up the eraser, and end the walk.
  const isToolKey = isPlain && /^([\p{L}\d]|Delete)$/u.test(event.key)
  if (!move && !command && !isToolKey) return

  event.preventDefault()
  event.stopImmediatePropagation()
  if (move) takeTurn(playback, move)
  else if (command) void runCommand(command)
}
