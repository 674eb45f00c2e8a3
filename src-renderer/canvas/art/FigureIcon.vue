<script setup lang="ts">
import { computed } from 'vue'
import { DEFAULT_STROKE, FIGURE_SIDE, FIGURES, type FigureName, type Shape } from './figures'

const { name, tint, size = 20 } = defineProps<{ name: FigureName; tint?: string; size?: number }>()

const shapes = computed<Shape[]>(() => FIGURES[name])
const colorOf = (color = 'none') => (color === 'tint' ? tint : color)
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
    <path
      v-for="(shape, index) in shapes"
      :key="index"
      :d="shape.path"
      :fill="colorOf(shape.fill)"
      :stroke="colorOf(shape.stroke)"
      :stroke-width="shape.width ?? DEFAULT_STROKE"
    />
  </svg>
</template>

<style scoped>
.figure {
  flex: none;
}
</style>
