<script setup lang="ts">
import { DEFAULT_STROKE, FIGURE_SIDE, type Figure } from '#core/sprites/figure'
import { figureOf } from '#core/art/figure-of'
import { pixelsOfPicture } from '#core/formats/image/user-picture'
import { computed } from 'vue'

/** Shows a figure, or else the picture `name`: a sprite's id or a user's PNG. */
const {
  figure,
  name = '',
  tint,
  size = 20,
} = defineProps<{
  figure?: Figure
  name?: string
  tint?: string
  size?: number
}>()

const shown = computed(() => {
  const { png, shapes, overlay = [], fillsCell } = figure ?? figureOf(name, { tint })
  const pixels = png ? pixelsOfPicture(png) : null
  if (!pixels) return { shapes: [...shapes, ...overlay] }
  return {
    png,
    fillsCell,
    shapes: overlay,
    isEnlarged: Math.max(pixels.width, pixels.height) <= size,
  }
})
</script>

<template>
  <svg
    class="figure"
    :width="size"
    :height="size"
    :viewBox="`0 0 ${FIGURE_SIDE} ${FIGURE_SIDE}`"
    stroke-linejoin="round"
    stroke-linecap="round"
    aria-hidden="true"
  >
    <image
      v-if="shown.png"
      :class="{ crisp: shown.isEnlarged }"
      :href="shown.png"
      :width="FIGURE_SIDE"
      :height="FIGURE_SIDE"
      :preserveAspectRatio="shown.fillsCell ? 'none' : undefined"
    />
    <path
      v-for="(shape, index) in shown.shapes"
      :key="index"
      :d="shape.path"
      :fill="shape.fill ?? 'none'"
      :stroke="shape.stroke"
      :stroke-width="shape.width ?? DEFAULT_STROKE"
      :transform="shape.matrix && `matrix(${shape.matrix.join(' ')})`"
    />
  </svg>
</template>

<style scoped>
.figure {
  flex: none;
}
.crisp {
  image-rendering: pixelated;
}
</style>
