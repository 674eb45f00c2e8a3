import type { Change } from '#core/edit/change'
import type { LevelDocument } from './level-document'

let last: { document: LevelDocument; label: string; state: number | null } | null = null

addEventListener('focusout', () => (last = null))

/**
 * An edit made by typing. It replaces the one before it for as long as the field keeps the focus,
 * so a typed word is one step of undo. `describe` sees the level as it was before the first key.
 */
export function formEdit(document: LevelDocument, label: string, describe: () => Change[]): void {
  const { history } = document
  if (last?.document === document && last.label === label && last.state === history.state) {
    document.goTo(history.position - 1)
  }
  const changes = describe()
  document.edit(label, changes)
  last = changes.length > 0 ? { document, label, state: history.state } : null
}
