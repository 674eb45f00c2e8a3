<script setup lang="ts">
import { useCanvas } from '../workspace/canvas/canvas-store'
import CommandButton from '../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../workspace/documents/level-document'

defineProps<{ document: LevelDocument }>()
const canvas = useCanvas()
</script>

<template>
  <div class="options-bar row" role="group" aria-label="Tool options">
    <strong>{{ canvas.tool.label }}</strong>
    <component
      :is="canvas.tool.options"
      v-if="canvas.tool.options"
      :key="canvas.tool.id"
      :document
    />
    <slot><span class="spacer" /></slot>
    <CommandButton command="edit.undo" />
    <CommandButton command="edit.redo" />
  </div>
</template>

<style scoped>
.options-bar {
  flex: none;
  flex-wrap: wrap;
  gap: 4px 8px;
  min-height: 37px;
  padding: 5px 6px 5px 12px;
  border-bottom: 1px solid var(--border);
}
/* With a width of its own it could wrap the bar, and move the level under the pointer. */
.options-bar :deep(.rest) {
  flex: 100 1 0;
  min-width: 0;
}
strong {
  margin-right: 4px;
}
</style>
