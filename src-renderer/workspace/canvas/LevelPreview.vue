<script setup lang="ts">
import type { Level } from '#core/level/level'
import { computed, useTemplateRef } from 'vue'
import type { Position } from '#core/maze/cell'
import { createFrame, type Frame } from '#drawing/frame'
import { drawTerrain } from '#drawing/terrain'
import { drawThings } from '#drawing/things'
import { TileCache } from '#drawing/tile-cache'
import { useDrawing } from './use-drawing'
import { fitView, project } from '#drawing/view'

/** A whole level, fitted into the size that CSS gives. Pass a new `level` to show a change. */
const { level, under, over } = defineProps<{
  level: Level
  label: string
  /** Drawn under its things, and over them. */
  under?: (frame: Frame) => void
  over?: (frame: Frame) => void
}>()
/** In cells: where a click was, and the size of a fingertip. */
const emit = defineEmits<{ pick: [at: Position, reach: number] }>()

const shown = computed(() => ({ level, tiles: new TileCache() }))

const size = useDrawing(useTemplateRef('element'), (context, viewport, palette) => {
  const content = { context, palette, level: shown.value.level, scene: null }
  const frame = createFrame(content, fitView(level, viewport), viewport)
  drawTerrain(frame, shown.value.tiles, { grid: true })
  under?.(frame)
  drawThings(frame)
  over?.(frame)
})

function pick({ offsetX, offsetY }: MouseEvent): void {
  const viewport = size.value!
  const { cell, left, top } = project(fitView(level, viewport), viewport)
  const { ratio } = viewport
  const at = { x: (offsetX * ratio - left) / cell, y: (offsetY * ratio - top) / cell }
  emit('pick', at, (12 * ratio) / cell)
}
</script>

<template>
  <div class="level-preview">
    <canvas ref="element" role="img" :aria-label="label" @click="pick" />
  </div>
</template>

<style scoped>
.level-preview {
  position: relative;
  min-height: 120px;
  overflow: hidden;
  border-radius: var(--radius);
}
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
