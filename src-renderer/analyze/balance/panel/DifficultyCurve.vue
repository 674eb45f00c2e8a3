<script setup lang="ts">
import type { BatchReport } from '#core/simulation/batch/report'
import type uPlot from 'uplot'
import { computed } from 'vue'
import type { ChartSeries } from '../../../ui/chart/chart-options'
import ChartView from '../../../ui/chart/ChartView.vue'
import { AMOUNT_AXIS, SHARE_AXIS } from '../wording'

const { report } = defineProps<{ report: BatchReport }>()

const SERIES: ChartSeries[] = [
  { label: 'High', shape: 'band', color: '--accent', unlisted: true },
  { label: 'Low', color: '--accent', unlisted: true },
  { label: 'Got there', color: '--accent' },
  { label: 'Health', color: '--danger', axis: 'right', dashed: true },
]

/** Escape ends the curve, or the last floor's toll would not show. */
const stages = computed(() => {
  const { floors, headline } = report
  const out = { name: 'Escaped', reached: headline, health: null }
  return headline.measure === 'escape' ? [...floors, out] : floors
})
const stageAxis = { format: (stage: number) => (stage > report.floors.length ? 'Out' : `${stage}`) }

const data = computed((): uPlot.AlignedData => [
  stages.value.map((_, index) => index + 1),
  ...(['high', 'low', 'mean'] as const).map((part) =>
    stages.value.map(({ reached }) => reached[part]),
  ),
  stages.value.map(({ health }) => health?.mean ?? null),
])
</script>

<template>
  <ChartView
    v-slot="{ index }"
    label="Plot of the heroes who get to each floor, and their health"
    :data
    :series="SERIES"
    :x="stageAxis"
    :left="SHARE_AXIS"
    :right="AMOUNT_AXIS"
  >
    {{ index === null ? 'Difficulty curve' : stages[index]?.name }}
  </ChartView>
</template>
