<script setup lang="ts">
import { counted } from '#core/wording'
import { SquareDashed, SquareMinus, SquarePlus } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { describeKeys } from '../../ui/commands/keys'
import type { LevelDocument } from '../../workspace/documents/level-document'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import ReorientButtons from './ReorientButtons.vue'
import { useSelectMode } from './select-mode'

const { document } = defineProps<{ document: LevelDocument }>()

const selectMode = useSelectMode()
const modes = [
  { value: 'replace', label: 'New selection', icon: SquareDashed },
  { value: 'add', label: 'Add', title: `Add (${describeKeys('Shift+drag')})`, icon: SquarePlus },
  {
    value: 'subtract',
    label: 'Subtract',
    title: `Subtract (${describeKeys('Ctrl+drag')})`,
    icon: SquareMinus,
  },
] as const

const summary = computed(() => {
  const { bounds, cellCount } = document.state.region
  return cellCount > 0 ? `${bounds.width} × ${bounds.height}, ${counted(cellCount, 'cell')}` : ''
})
</script>

<template>
  <SegmentedControl v-model="selectMode.mode" label="Selecting" :options="modes" />
  <ReorientButtons />
  <CommandButton command="edit.crop" />
  <CommandButton command="edit.delete" />
  <span class="summary muted figures truncate" data-testid="selection-size">{{ summary }}</span>
</template>

<style scoped>
/* With a width of its own it could wrap the bar, and move the level under the pointer. */
.summary {
  flex: 100 1 0;
}
</style>
