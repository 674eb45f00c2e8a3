<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useCanvas } from '../canvas/canvas-store'
import { createFrame, outlineCells } from '#drawing/frame'
import { tilesOf } from '../canvas/document-tiles'
import { useDrawing } from '../canvas/use-drawing'
import { cellAt, visibleCells } from '#drawing/view'
import type { LevelDocument } from '../documents/level-document'
import { isFloorFitted } from '../../edit/floors/show-floor'
import { useSettings } from '../../ui/settings/settings-store'

const { document } = defineProps<{ document: LevelDocument }>()

const MOST = { width: 160, height: 110 }
const LEAST_SIDE = 16

const canvas = useCanvas()
const settings = useSettings()
const width = computed(() => document.level.width)
const height = computed(() => document.level.height)

const inSight = computed(() =>
  visibleCells(document.level, canvas.viewOf(document), canvas.viewport),
)
/** On a small canvas it would hide more than it shows. */
const hasRoom = computed(() => canvas.viewport.height >= 2 * MOST.height)
const isNeeded = computed(
  () =>
    settings.showMinimap &&
    hasRoom.value &&
    !isFloorFitted(document) &&
    (inSight.value.width < width.value || inSight.value.height < height.value),
)

const wholeView = computed(() => {
  const zoom = Math.min(MOST.width / width.value, MOST.height / height.value)
  return { x: width.value / 2, y: height.value / 2, zoom: zoom > 2 ? Math.floor(zoom) : zoom }
})
const pixels = (cells: number) =>
  `${Math.max(LEAST_SIDE, Math.ceil(cells * wholeView.value.zoom))}px`

const viewport = useDrawing(useTemplateRef('element'), (context, viewport, palette) => {
  if (!isNeeded.value) return
  const frame = createFrame(
    { context, palette, level: document.level, scene: null },
    wholeView.value,
    viewport,
  )
  context.clearRect(0, 0, context.canvas.width, context.canvas.height)
  tilesOf(document).draw({ ...frame, detail: 'dots' })
  const { x, y, width, height } = inSight.value
  outlineCells(frame, palette.accent, x, y, width, height)
})

function steer(event: PointerEvent) {
  const map = event.currentTarget as HTMLElement
  if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId)
  if (!map.hasPointerCapture(event.pointerId) || !viewport.value) return
  const { x, y } = cellAt({ x: event.offsetX, y: event.offsetY }, wholeView.value, viewport.value)
  canvas.setView(document, { ...canvas.viewOf(document), x: x + 0.5, y: y + 0.5 })
}
</script>

<template>
  <div v-show="isNeeded" class="floating minimap">
    <canvas
      ref="element"
      role="img"
      aria-label="Minimap"
      :style="{ width: pixels(width), height: pixels(height) }"
      @pointerdown="steer"
      @pointermove="steer"
    />
  </div>
</template>

<style scoped>
.minimap {
  right: 10px;
  bottom: 10px;
  padding: 4px;
}
canvas {
  display: block;
  cursor: pointer;
  touch-action: none;
}
</style>
