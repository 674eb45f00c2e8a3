<script setup lang="ts">
import SegmentedControl from '../../ui/SegmentedControl.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import CarryChoice from '../story/CarryChoice.vue'
import { curveOf } from './curve'

const { document } = defineProps<{ document: LevelDocument }>()

const VIEWS = [
  { value: 'curve', label: 'Curve' },
  { value: 'people', label: 'People' },
] as const

const game = document.game!
const curve = curveOf(game)
</script>

<template>
  <span class="spacer" />
  <CarryChoice :game />
  <span class="divider" />
  <SegmentedControl v-model="curve.view" label="View" :options="VIEWS" />
</template>
