<script setup lang="ts">
import { floorLabel } from '#core/level/floors'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { keyHint } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { floorInView, showFloor } from './show-floor'

const { document } = defineProps<{ document: LevelDocument }>()

/** Past this many letters in all their names, the floors are a list instead of a row. */
const MOST_LETTERS = 48

const floors = computed(() => document.level.floors)
const options = computed(() => [
  { value: -1, label: 'All', title: `All floors${keyHint('view.fit')}` },
  ...floors.value.map((_, value) => ({ value, label: floorLabel(floors.value, value) })),
])
const fitsInRow = computed(
  () => options.value.reduce((sum, { label }) => sum + label.length + 2, 0) <= MOST_LETTERS,
)
const shown = computed({
  get: () => floorInView(document),
  set: (index) => showFloor(document, index),
})
</script>

<template>
  <div v-if="floors.length > 0" class="floor-bar row" role="group" aria-label="Floors">
    <SegmentedControl v-if="fitsInRow" v-model="shown" label="Floor" :options />
    <select v-else v-model="shown" class="input" aria-label="Floor">
      <option v-for="{ value, label } in options" :key="value" :value>{{ label }}</option>
    </select>
    <CommandButton command="floor.add" />
    <span class="spacer" />
    <template v-if="shown >= 0 && !document.state.scene">
      <CommandButton command="floor.select" />
      <CommandButton command="floor.rename" />
      <CommandButton command="floor.duplicate" />
      <CommandButton command="floor.earlier" />
      <CommandButton command="floor.later" />
      <CommandButton command="floor.delete" />
    </template>
  </div>
</template>

<style scoped>
.floor-bar {
  --control-height: 24px;
  flex: none;
  gap: 2px;
  height: 31px;
  padding: 0 6px;
  border-bottom: 1px solid var(--border);
}
select {
  max-width: 240px;
}
</style>
