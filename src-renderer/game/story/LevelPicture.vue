<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue'
import { createFrame } from '#drawing/frame'
import { drawTerrain } from '#drawing/terrain'
import { drawThings } from '#drawing/things'
import { TileCache } from '#drawing/tile-cache'
import { pacedRevision } from '../../workspace/background/pace'
import { useDrawing } from '../../workspace/canvas/use-drawing'
import type { LevelDocument } from '../../workspace/documents/level-document'

/** A level from edge to edge. It follows a stroke a few times a second, not at every cell. */
const { document } = defineProps<{ document: LevelDocument }>()

const { level } = document
const tiles = shallowRef(new TileCache())
watch(pacedRevision(document), (revision) => revision !== null && (tiles.value = new TileCache()))

useDrawing(useTemplateRef('element'), (context, viewport, palette) => {
  // It is hidden while the strip is low.
  if (viewport.width === 0) return
  const { width, height } = level
  const zoom = Math.min(viewport.width / width, viewport.height / height)
  const content = { context, palette, level, scene: null }
  const frame = createFrame(content, { x: width / 2, y: height / 2, zoom }, viewport)
  drawTerrain(frame, tiles.value, { grid: false })
  drawThings(frame)
})
</script>

<template>
  <canvas ref="element" aria-hidden="true" />
</template>
