<script setup lang="ts">
import { floorLabel } from '#core/level/floors'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { keyHint } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { floorInView, showFloor } from './show-floor'

const { document } = defineProps<{ document: LevelDocument }>()

/** Where their names and the buttons lack the room, the floors are a list instead of a row. */
const WIDTHS = { letter: 8, list: 130, buttons: 190 }
const { width } = useElementSize(useTemplateRef('bar'))

const floors = computed(() => document.level.floors)
const options = computed(() => [
  { value: -1, label: 'All', title: `All floors${keyHint('view.fit')}` },
  ...floors.value.map((_, value) => ({ value, label: floorLabel(floors.value, value) })),
])
const fitsInRow = computed(() => {
  const letters = options.value.reduce((sum, { label }) => sum + label.length + 2, 0)
  return letters * WIDTHS.letter + WIDTHS.buttons <= width.value
})
const shown = computed({
  get: () => floorInView(document),
  set: (index) => showFloor(document, index),
})
</script>

<template>
  <div
    v-if="floors.length > 0"
    ref="bar"
    class="floor-bar tab-bar row"
    role="group"
    aria-label="Floors"
  >
    <SegmentedControl v-if="fitsInRow" v-model="shown" label="Floor" :options />
    <select v-else v-model="shown" class="input" aria-label="Floor">
      <option v-for="{ value, label } in options" :key="value" :value>{{ label }}</option>
    </select>
    <CommandButton command="floor.add" />
    <template v-if="shown >= 0 && !document.state.scene && width >= WIDTHS.list + WIDTHS.buttons">
      <span class="divider" />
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
  flex-basis: 150px;
  gap: 2px;
}
select {
  max-width: 240px;
}
</style>
