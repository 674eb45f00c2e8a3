<script setup lang="ts">
import { computed } from 'vue'
import { useCanvas } from '../workspace/canvas/canvas-store'
import { describeCell } from '../workspace/canvas/describe-cell'
import { FULL_ZOOM } from '#drawing/view'
import CommandButton from '../ui/commands/CommandButton.vue'
import { keyHint, runCommand } from '../ui/commands/registry'
import type { LevelDocument } from '../workspace/documents/level-document'
import { contributions } from '../features'
import { useSettings } from '../ui/settings/settings-store'

const { document } = defineProps<{ document: LevelDocument }>()
const canvas = useCanvas()
const settings = useSettings()
const items = contributions('statusItems')

const cell = computed(() => canvas.cell && describeCell(document, canvas.cell, settings.showMoves))
const size = computed(() => `${document.level.width} × ${document.level.height}`)
const zoom = computed(() => {
  const percent = (100 * canvas.viewOf(document).zoom) / FULL_ZOOM
  return `${percent.toFixed(percent < 10 ? 1 : 0)}%`
})
</script>

<template>
  <footer class="status-bar row">
    <component
      :is="item"
      v-for="(item, index) in items"
      :key="`${document.id} ${index}`"
      :document
    />
    <span class="cell truncate figures" data-testid="cell-status">{{ cell }}</span>
    <span class="hint truncate muted">{{ canvas.tool.hint }}</span>
    <CommandButton command="view.moves" />
    <CommandButton command="view.grid" />
    <span class="divider" />
    <span class="figures" data-testid="level-size">{{ size }}</span>
    <span class="divider" />
    <CommandButton command="view.zoomOut" />
    <button
      class="zoom figures"
      :title="`Zoom to 100%${keyHint('view.actualSize')}`"
      @click="runCommand('view.actualSize')"
    >
      {{ zoom }}
    </button>
    <CommandButton command="view.zoomIn" />
    <CommandButton command="view.fit" />
  </footer>
</template>

<style scoped>
.status-bar {
  --control-height: 22px;
  gap: 4px;
  height: 26px;
  padding: 0 6px;
  border-top: 1px solid var(--border);
  background: var(--surface-sunken);
  font-size: 12px;
  white-space: nowrap;
  contain: strict;
}
.cell {
  padding-left: 6px;
}
.hint {
  flex: 1;
  padding: 0 12px;
  text-align: right;
}
.zoom {
  min-width: 40px;
}
.status-bar :deep(.lucide) {
  width: 14px;
  height: 14px;
}
</style>
