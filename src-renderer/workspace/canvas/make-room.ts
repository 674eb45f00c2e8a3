// Panels that only serve editing leave their room to the level while a run or its analysis is shown.
import { computed, ref, watch, type Ref } from 'vue'
import { useDocuments } from '../documents/documents-store'
import type { LevelDocument } from '../documents/level-document'
import { useCanvas } from './canvas-store'

/** Whether the active tab passes `test`. The level must not move under a drag, so it waits for the end. */
export function betweenDrags(test: (document: LevelDocument) => unknown): Ref<boolean> {
  const [canvas, documents] = [useCanvas(), useDocuments()]
  return computed<boolean>((before) =>
    canvas.drag ? !!before : !!(documents.active && test(documents.active)),
  )
}

/** Like `wanted`, but false while `isCrowded`, unless the panel is needed or is asked for meanwhile. */
export function hiddenWhile(
  isCrowded: Ref<boolean>,
  wanted: Ref<boolean>,
  isNeeded = () => false,
): Ref<boolean> {
  const isRecalled = ref(false)
  watch(isCrowded, () => (isRecalled.value = false))
  return computed({
    get: () => wanted.value && (!isCrowded.value || isRecalled.value || isNeeded()),
    set(shown) {
      wanted.value = shown
      isRecalled.value = shown && isCrowded.value
    },
  })
}
