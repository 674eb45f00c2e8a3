<script setup lang="ts">
import { computed, watch } from 'vue'
import { useCanvas } from '../canvas/canvas-store'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../documents/level-document'
import { announce, announcement } from '../../ui/notices'
import { colorsOf } from './draw-overlay'
import { overlayKindOf, overlayLooksStale, overlaySummary, shownOverlay } from './shown-overlay'

const { document } = defineProps<{ document: LevelDocument }>()

const canvas = useCanvas()
const kind = computed(() => overlayKindOf(document))
const overlay = computed(() => shownOverlay(document))
const looksStale = overlayLooksStale(document)

const pointed = computed(() => {
  const { cell } = canvas
  if (!overlay.value || !cell) return null
  const { maze } = document.level
  return maze.isOpen(cell.x, cell.y) ? overlay.value.describe(maze.indexOf(cell.x, cell.y)) : null
})

// The cursor has just announced its cell, and the value belongs in the same breath.
watch(
  () => canvas.cell,
  () => canvas.byKeyboard && pointed.value && announce(`${announcement.value}. ${pointed.value}`),
)
</script>

<template>
  <div v-if="kind" class="floating legend row" role="group" aria-label="Legend">
    <!-- The buttons come first, so that they keep still while the text changes. -->
    <CommandButton class="small" command="overlay.none" />
    <strong>{{ kind.label }}</strong>
    <CommandButton v-if="kind.action" :command="kind.action" labeled />
    <span v-if="overlay?.ends" class="scale row muted figures">
      {{ overlay.ends[0] }}
      <i
        :style="{
          background: `linear-gradient(to right, ${colorsOf(overlay, document.level.look).join()})`,
        }"
      />
      {{ overlay.ends[1] }}
    </span>
    <span class="truncate figures" :class="{ muted: !pointed }" data-testid="overlay-value">
      {{ pointed ?? overlaySummary(document) }}
    </span>
    <span v-if="overlay && looksStale" class="stale">out of date</span>
  </div>
</template>

<style scoped>
.legend {
  --control-height: 20px;
  bottom: 6px;
  left: 6px;
  gap: 10px;
  max-width: calc(100% - 12px);
  height: 28px;
  padding: 0 10px 0 4px;
  font-size: 11.5px;
  white-space: nowrap;
  /* The cells beneath it can still be painted. */
  pointer-events: none;
}
button {
  pointer-events: auto;
}
.button {
  gap: 4px;
  padding: 0 6px;
}
.button :deep(.lucide) {
  width: 12px;
  height: 12px;
}
strong {
  margin-left: -7px;
  font-weight: 600;
}
.scale i {
  width: 72px;
  height: 8px;
  border-radius: 4px;
  box-shadow: inset 0 0 0 1px var(--hover);
}
.stale {
  color: var(--warning);
}
</style>
