<script setup lang="ts">
import type { LevelDocument } from '../../workspace/documents/level-document'
import BestPlay from './BestPlay.vue'
import VerdictCard from './VerdictCard.vue'

defineProps<{ document: LevelDocument }>()
</script>

<template>
  <div class="solver-panel">
    <VerdictCard :document />
    <BestPlay class="best" :document />
  </div>
</template>

<style scoped>
.solver-panel {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(420px, 58%, 760px);
  min-height: 0;
}
.best {
  border-left: 1px solid var(--border);
}
</style>
