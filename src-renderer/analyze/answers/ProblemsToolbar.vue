<script setup lang="ts">
import type { LevelDocument } from '../../workspace/documents/level-document'
import OverlayButtons from '../../workspace/overlays/OverlayButtons.vue'
import { ANSWER_OVERLAYS } from './answer-overlays'

defineProps<{ document: LevelDocument }>()
</script>

<template>
  <OverlayButtons :kinds="ANSWER_OVERLAYS" />
</template>
