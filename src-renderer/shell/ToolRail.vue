<script setup lang="ts">
import CommandButton from '../ui/commands/CommandButton.vue'
import { contributions } from '../features'

// The rest are picked in the palette.
const tools = contributions('tools').filter(({ order }) => order < 400)
const groupAt = (index: number) => Math.floor(tools[index].order / 100)
</script>

<template>
  <section class="tool-rail" aria-label="Tools">
    <CommandButton
      v-for="(tool, index) in tools"
      :key="tool.id"
      :command="`tool.${tool.id}`"
      :class="{ apart: index > 0 && groupAt(index) !== groupAt(index - 1) }"
    />
    <CommandButton command="view.palette" />
  </section>
</template>

<style scoped>
.tool-rail {
  --control-height: 28px;
  display: flex;
  flex-direction: column;
  gap: 1px;
  width: 41px;
  padding: 5px 0 5px 6px;
  overflow-y: auto;
  border-right: 1px solid var(--border);
}
.tool-rail::-webkit-scrollbar {
  width: 6px;
}
.tool-rail > * {
  flex-shrink: 1;
  min-height: 22px;
}
.apart {
  margin-top: 8px;
}
.tool-rail :deep(.lucide) {
  width: 17px;
  height: 17px;
}
</style>
