<script setup lang="ts">
import type { LevelDocument } from '../documents/level-document'
import ProblemList from './ProblemList.vue'
import SolverPane from './SolverPane.vue'

defineProps<{ document: LevelDocument }>()
</script>

<template>
  <div class="problems-panel">
    <ProblemList :document />
    <SolverPane class="solver" :document />
  </div>
</template>

<style scoped>
.problems-panel {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(360px, 36%, 560px);
  min-height: 0;
}
.solver {
  border-left: 1px solid var(--border);
}
</style>
