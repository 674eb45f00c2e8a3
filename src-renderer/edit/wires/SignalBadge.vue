<script setup lang="ts">
import { FIGURE_SIDE, placed } from '#core/sprites/figure'
import { signalBadge, signalStyle } from '#core/sprites/signals'
import { computed } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'

const { name } = defineProps<{ name: string }>()

const figure = computed(() => ({
  shapes: placed(signalBadge(signalStyle(name)), FIGURE_SIDE / 2, FIGURE_SIDE / 2, 1.9),
}))
</script>

<template>
  <FigureIcon :figure :size="18" />
</template>
