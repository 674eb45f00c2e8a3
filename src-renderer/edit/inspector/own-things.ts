import type { ThingKind } from '#core/level/level'
import { isField, shortcutsFor } from '../../ui/keys'
import type { LevelDocument } from '../../workspace/documents/level-document'

const KEYS_ON_THE_SELECTION = ['Delete', 'Backspace', 'Ctrl+D', 'Ctrl+X', 'Ctrl+C']

/** A list or form acts on the things it shows, and not on the room that they were selected with. */
export const selectOwnThings = (document: LevelDocument, kind: ThingKind): void =>
  document.select(document.selected(kind))

/** Call before a key reaches its command. */
export function selectOwnThingsForKey(
  document: LevelDocument,
  kind: ThingKind,
  event: KeyboardEvent,
): void {
  if (isField(event.target)) return
  const keys = shortcutsFor(event)
  if (keys.some((key) => KEYS_ON_THE_SELECTION.includes(key))) selectOwnThings(document, kind)
}
