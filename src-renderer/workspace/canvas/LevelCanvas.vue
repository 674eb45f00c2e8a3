<script setup lang="ts">
import { computed, onUnmounted, useTemplateRef, watchEffect } from 'vue'
import type { LevelDocument } from '../documents/level-document'
import { useCanvas } from './canvas-store'
import { canvasParts } from './parts'
import { createFrame } from '#drawing/frame'
import { useCellCursor } from './use-cell-cursor'
import { useDrawing } from './use-drawing'
import { usePointer } from './use-pointer'

const { document } = defineProps<{ document: LevelDocument }>()

const canvas = useCanvas()
const element = useTemplateRef('element')
const { layers, widgets } = canvasParts.value

const viewport = useDrawing(element, (context, viewport, palette) => {
  const content = { context, palette, level: document.level, scene: document.state.scene }
  const frame = createFrame(content, canvas.viewOf(document), viewport)
  for (const layer of layers) {
    context.save()
    layer.draw(frame, document)
    context.restore()
  }
})

watchEffect(
  () => {
    canvas.element = element.value
    if (viewport.value) canvas.viewport = viewport.value
  },
  { flush: 'sync' },
)
onUnmounted(() => (canvas.element = null))

const { spaceHeld, panning } = usePointer(element, () => document)
useCellCursor(element, () => document)

const cursor = computed(() => {
  if (panning.value) return 'grabbing'
  if (spaceHeld.value) return 'grab'
  return (canvas.cell && canvas.tool.cursor?.(document, canvas.cell)) ?? 'crosshair'
})
</script>

<template>
  <div class="stage">
    <canvas
      ref="element"
      class="level"
      tabindex="0"
      role="application"
      aria-label="Level"
      aria-description="Arrows move the cursor, Enter uses the tool, Shift with arrows drags."
      :style="{ cursor }"
    />
    <component
      :is="widget"
      v-for="(widget, index) in widgets"
      :key="`${document.id} ${index}`"
      :document
    />
  </div>
</template>

<style scoped>
.stage {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow: hidden;
}
.level {
  position: absolute;
  width: 100%;
  height: 100%;
  outline: none;
  touch-action: none;
}
</style>
