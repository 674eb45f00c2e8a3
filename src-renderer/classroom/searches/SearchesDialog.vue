<script setup lang="ts">
import { hasPlainWays } from '#core/level/is-puzzle'
import type { AlgorithmId } from '#core/searches/algorithms'
import { Maximize, X } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { describeKeys } from '../../ui/keys'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'
import AppDialog from '../../ui/AppDialog.vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { useSearches } from './search-state'
import SearchPane from './SearchPane.vue'
import SearchTransport from './SearchTransport.vue'

/** Takes the whole window, for a projector, and leaves nothing behind in the editor. */
const { document } = defineProps<{ document: LevelDocument }>()
const emit = defineEmits<{ close: [] }>()

const documents = useDocuments()
const searches = useSearches(document)
const { choices } = searches
const panes = useTemplateRef('panes')

const COUNTS = [
  { value: 1, label: 'One search' },
  { value: 2, label: 'Side by side' },
]
const ENDS = [
  { value: 'start', label: 'Start', title: 'A click moves the start (S at the cursor)' },
  { value: 'goal', label: 'Goal', title: 'A click moves the goal (G at the cursor)' },
] as const

const choose = (pane: number, id: AlgorithmId) =>
  (choices.algorithms = choices.algorithms.map((other, index) => (index === pane ? id : other)))

/** Whether rows, each with its words beside it, give larger cells than columns do. */
const room = useElementSize(panes)
const isInRows = computed(() => {
  const cellIn = (across: number, down: number) =>
    Math.min(
      (room.width.value * across) / document.level.width,
      (room.height.value * down) / document.level.height,
    )
  const share = 1 / choices.paneCount
  const leftByWords = 0.7
  // Two in columns are easier to compare, so rows must gain much.
  const leastGain = choices.paneCount > 1 ? 1.25 : 1
  return cellIn(leftByWords, share) > leastGain * cellIn(share, leftByWords)
})

const note = computed(() => {
  const { cursor } = searches
  if (cursor) return `Cursor at ${cursor.x}, ${cursor.y}. S puts the start here, G the goal.`
  if (!hasPlainWays(document.level))
    return 'Ice, arrows, gates, blocks and the like count as floor.'
  if (document.level.doors.length === 0) return 'Or drag S and G, or use the arrow keys.'
  return choices.doorsAreLocked ? 'Doors count as walls.' : 'Keys are ignored: doors count as open.'
})

// A file may be opened from outside meanwhile.
watch(
  () => documents.active,
  () => emit('close'),
)
onMounted(() => panes.value!.querySelector('canvas')?.focus())
</script>

<template>
  <AppDialog class="searches" title="Searches" bare @cancel="emit('close')">
    <div class="options row">
      <SegmentedControl v-model="choices.paneCount" label="Searches shown" :options="COUNTS" />
      <span class="divider" />
      <span class="muted">A click moves the</span>
      <SegmentedControl v-model="choices.placing" label="A click moves the" :options="ENDS" />
      <label v-if="document.level.doors.length > 0" class="checkbox">
        <input v-model="choices.doorsAreLocked" type="checkbox" /> Lock the doors
      </label>
      <span class="muted truncate spacer" aria-live="polite">{{ note }}</span>
      <button
        v-if="choices.view"
        type="button"
        class="button"
        :title="`Fit to Window (${describeKeys('Ctrl+/')})`"
        @click="choices.view = null"
      >
        <Maximize /> Fit
      </button>
      <button type="button" class="button" title="Back to Editing (Esc)" @click="emit('close')">
        <X /> Close
      </button>
    </div>
    <div ref="panes" class="panes" :class="{ rows: isInRows }">
      <SearchPane
        v-for="(search, pane) in searches.shown()"
        :key="pane"
        :model-value="choices.algorithms[pane]"
        :document
        :searches
        :search
        :is-aside="isInRows"
        @update:model-value="choose(pane, $event)"
      />
      <p v-if="searches.shown().length === 0" class="empty spacer">
        This level is all wall. Close this, and open some cells with the brush.
      </p>
    </div>
    <SearchTransport :searches />
  </AppDialog>
</template>

<style scoped>
.searches {
  min-width: 100vw;
  margin: 0;
  border: 0;
  border-radius: 0;
}
.searches > :deep(form) {
  max-height: none;
}
.searches :deep(.dialog-body) {
  grid-template-rows: auto minmax(0, 1fr) auto;
  height: 100vh;
}
.options {
  gap: 8px;
  padding: 6px 12px;
  border-bottom: 1px solid var(--border);
}
.panes {
  display: flex;
}
.rows {
  flex-direction: column;
}
</style>
