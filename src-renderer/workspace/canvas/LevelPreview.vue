<script setup lang="ts">
import type { Level } from '#core/level/level'
import { computed, useTemplateRef } from 'vue'
import { createFrame } from '#drawing/frame'
import { drawTerrain } from '#drawing/terrain'
import { drawThings } from '#drawing/things'
import { TileCache } from '#drawing/tile-cache'
import { useDrawing } from './use-drawing'
import { fitView } from '#drawing/view'

/** A whole level, fitted into the size that CSS gives. Pass a new `level` to show a change. */
const { level } = defineProps<{ level: Level; label: string }>()

const shown = computed(() => ({ level, tiles: new TileCache() }))

useDrawing(useTemplateRef('element'), (context, viewport, palette) => {
  const content = { context, palette, level: shown.value.level, scene: null }
  const frame = createFrame(content, fitView(level, viewport), viewport)
  drawTerrain(frame, shown.value.tiles, { grid: true })
  drawThings(frame)
})
</script>

<template>
  <div class="level-preview"><canvas ref="element" role="img" :aria-label="label" /></div>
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
