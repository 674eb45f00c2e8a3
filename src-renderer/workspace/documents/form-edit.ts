import type { Change } from '#core/edit/change'
import type { LevelDocument } from './level-document'

let isArrowDown = false
/** The last edit, if an arrow key made it and nothing else has been done since. */
let lastStep: { document: LevelDocument; label: string; state: number | null } | null = null

function noteKey({ key }: KeyboardEvent): void {
  isArrowDown = key.startsWith('Arrow')
  if (!isArrowDown && key !== 'Shift') lastStep = null
}

addEventListener('keydown', noteKey, true)
addEventListener('keyup', () => (isArrowDown = false), true)
addEventListener('focusout', () => (lastStep = null), true)

/**
 * An edit made in a form, as one step of undo. Stepping through a field's values with the arrow keys
 * is one step too: each replaces the last, and `describe` sees the level as it was before the first.
 */
export function formEdit(document: LevelDocument, label: string, describe: () => Change[]): void {
  const { tab } = document
  const last = isArrowDown ? lastStep : null
  if (last?.document === document && last.label === label && last.state === tab.history.state) {
    tab.goTo(tab.history.position - 1)
  }
  const changes = describe()
  document.edit(label, changes)
  lastStep =
    isArrowDown && changes.length > 0 ? { document, label, state: tab.history.state } : null
}
