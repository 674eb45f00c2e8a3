<script setup lang="ts">
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { fileState } from '../../../files/file-state'
import WalkCases from '../walk/WalkCases.vue'
import RunOverview from './RunOverview.vue'

const { document } = defineProps<{ document: LevelDocument }>()
const file = fileState(document)
</script>

<template>
  <div class="run-panel">
    <WalkCases v-if="file.cases" :document :cases="file.cases" />
    <div class="room"><RunOverview :document /></div>
  </div>
</template>

<style scoped>
.run-panel,
.room {
  display: flex;
  flex: 1;
  min-height: 0;
}
.room {
  container-type: inline-size;
}
</style>
