<script setup lang="ts">
import { counted } from '#core/wording'
import { SquareDashed, SquareMinus, SquarePlus } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { describeKeys } from '../../ui/keys'
import type { LevelDocument } from '../../workspace/documents/level-document'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import ReorientButtons from './ReorientButtons.vue'
import { selectMode } from './select-region'

const { document } = defineProps<{ document: LevelDocument }>()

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
  <SegmentedControl v-model="selectMode" label="Selecting" :options="modes" />
  <ReorientButtons />
  <CommandButton command="edit.crop" />
  <CommandButton command="edit.delete" />
  <span class="rest muted figures truncate" data-testid="selection-size">{{ summary }}</span>
</template>
