<script setup lang="ts">
import { isPuzzle } from '#core/level/is-puzzle'
import { computed } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import OverlayButtons from '../../workspace/overlays/OverlayButtons.vue'
import { PROGRESSION } from './progression-overlay'
import { LOST_CELLS, NEEDLESS } from './puzzle-overlays'

const { document } = defineProps<{ document: LevelDocument }>()

const kinds = computed(() => [
  PROGRESSION,
  ...(document.level.blocks.length > 0 ? [LOST_CELLS] : []),
  ...(isPuzzle(document.level) ? [NEEDLESS] : []),
])
</script>

<template>
  <OverlayButtons :kinds />
</template>
