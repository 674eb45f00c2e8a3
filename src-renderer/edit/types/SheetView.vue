<script setup lang="ts">
import { clamp } from '@vueuse/core'
import type { Raster } from '#core/art/raster'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { STEPS } from '../../workspace/canvas/use-cell-cursor'
import { pickedRect, spriteAt, type SheetGrid } from './sheet-grid'

/** A sprite sheet under its grid. A click or the arrow keys pick a sprite. */
const { pixels, grid } = defineProps<{ pixels: Raster; grid: SheetGrid }>()
const emit = defineEmits<{ pick: [sprite: { column: number; row: number }]; confirm: [] }>()

const ROOM = { width: 440, height: 340, mostZoom: 8 }

const canvas = useTemplateRef('canvas')
const marker = useTemplateRef('marker')
const fit = Math.floor(Math.min(ROOM.width / pixels.width, ROOM.height / pixels.height))
const zoom = clamp(fit, 1, ROOM.mostZoom)
const px = (length: number) => `${length * zoom}px`

const markerStyle = computed(() => {
  const { x, y, width, height } = pickedRect(grid)
  return { left: px(x), top: px(y), width: px(width), height: px(height) }
})
const gridStyle = computed(() => ({
  backgroundSize: `${px(grid.width + grid.spacing)} ${px(grid.height + grid.spacing)}`,
  left: px(grid.margin),
  top: px(grid.margin),
}))

const point = ({ offsetX, offsetY }: MouseEvent) =>
  emit('pick', spriteAt(grid, { x: offsetX / zoom, y: offsetY / zoom }))

function step(event: KeyboardEvent) {
  const by = STEPS[event.key]
  if (by) emit('pick', { column: grid.column + by.x, row: grid.row + by.y })
  else if (event.key === 'Enter') emit('confirm')
  else return
  event.preventDefault()
}

onMounted(() => {
  const image = new ImageData(new Uint8ClampedArray(pixels.data), pixels.width, pixels.height)
  canvas.value!.getContext('2d')!.putImageData(image, 0, 0)
})
watch(markerStyle, () => marker.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <div class="view" tabindex="0" role="group" aria-label="Sprite sheet" @keydown="step">
    <div class="sheet">
      <canvas
        ref="canvas"
        :width="pixels.width"
        :height="pixels.height"
        :style="{ width: px(pixels.width), height: px(pixels.height) }"
        @click="point"
        @dblclick="emit('confirm')"
      />
      <div class="lines" :style="gridStyle" />
      <div ref="marker" class="marker" :style="markerStyle" />
    </div>
  </div>
</template>

<style scoped>
.view {
  display: flex;
  height: min(360px, 55vh);
  overflow: auto;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
.sheet {
  position: relative;
  flex: none;
  margin: auto;
  background: repeating-conic-gradient(#8883 0 25%, #0000 0 50%) 0 0 / 16px 16px;
}
canvas {
  display: block;
  image-rendering: pixelated;
}
.lines,
.marker {
  position: absolute;
  pointer-events: none;
}
.lines {
  right: 0;
  bottom: 0;
  background-image:
    linear-gradient(#8888 1px, #0000 1px), linear-gradient(90deg, #8888 1px, #0000 1px);
}
.marker {
  box-shadow:
    0 0 0 2px var(--accent),
    0 0 0 3px var(--surface);
}
</style>
