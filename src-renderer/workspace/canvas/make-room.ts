// Panels that only serve editing leave their room to the level while a run or a play is shown.
import { computed, ref, watch, type Ref } from 'vue'
import { useDocuments } from '../documents/documents-store'
import type { LevelDocument } from '../documents/level-document'
import { useCanvas } from './canvas-store'

/** In CSS pixels. A narrower window has no room for the palette, the level and the side panel. */
export const WIDE_WINDOW = 1280

/** Whether the active tab passes `test`. The level must not move under a drag, so it waits for the end. */
export function betweenDrags(test: (document: LevelDocument) => unknown): Ref<boolean> {
  const [canvas, documents] = [useCanvas(), useDocuments()]
  return computed<boolean>((before) =>
    canvas.drag ? !!before : !!(documents.active && test(documents.active)),
  )
}

/** Like `wanted`, but false during a run unless the panel is needed, or is asked for meanwhile. */
export function hiddenInRuns(wanted: Ref<boolean>, isNeeded = () => false): Ref<boolean> {
  const showsRun = betweenDrags(({ state }) => state.scene)
  const isRecalled = ref(false)
  watch(showsRun, () => (isRecalled.value = false))
  return computed({
    get: () => wanted.value && (!showsRun.value || isRecalled.value || isNeeded()),
    set(shown) {
      wanted.value = shown
      isRecalled.value = shown && showsRun.value
    },
  })
}
