import type { AnyThing } from '#core/level/level'
import { shallowRef } from 'vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** The thing whose wire waits for a second click. A double click must not wire it to itself. */
export const looseEnd = shallowRef<{ id: number; mayBeSelf?: boolean } | null>(null)

/** It is let go if the thing is deleted, or no longer selected. */
export function heldEnd(document: LevelDocument): AnyThing | undefined {
  const id = looseEnd.value?.id
  return id === undefined ? undefined : document.selectedThings.find((thing) => thing.id === id)
}

export function startWire(document: LevelDocument, things: readonly AnyThing[]): void {
  const canvas = useCanvas()
  document.select(things)
  canvas.chooseTool('wire')
  looseEnd.value = { id: things[0].id, mayBeSelf: things[0].kind === 'signs' }
  canvas.focus()
}
