<script setup lang="ts">
import { computed } from 'vue'
import VirtualList from '../../ui/VirtualList.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'

const { document } = defineProps<{ document: LevelDocument }>()

const position = computed(() => document.tab.history.position)
const editCount = computed(() => document.tab.history.edits.length)
const labelAt = (index: number) => document.tab.history.edits[index - 1]?.label ?? 'Start'
</script>

<template>
  <VirtualList
    v-slot="{ index }"
    label="History"
    :count="editCount + 1"
    :current="position"
    @pick="(index) => document.tab.goTo(index)"
  >
    <span class="truncate" :class="{ undone: index > position }">{{ labelAt(index) }}</span>
  </VirtualList>
  <p v-if="editCount === 0" class="empty">Each edit appears here. Click one to go back to it.</p>
</template>

<style scoped>
.undone {
  color: var(--text-muted);
  font-style: italic;
}
</style>
