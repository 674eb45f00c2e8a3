<script setup lang="ts">
import type { LevelDocument } from '../../workspace/documents/level-document'
import OverlayButtons from '../../workspace/overlays/OverlayButtons.vue'
import { PROGRESSION } from './progression-overlay'

defineProps<{ document: LevelDocument }>()
</script>

<template>
  <OverlayButtons :kinds="[PROGRESSION]" />
</template>
