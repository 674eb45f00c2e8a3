<script setup lang="ts">
import { formatCount } from '#core/limits'
import type { HealthPoint } from '#core/simulation/batch/health-curve'
import type { BatchReport } from '#core/simulation/batch/report'
import type uPlot from 'uplot'
import { computed } from 'vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import type { ChartSeries } from '../../../ui/chart/chart-options'
import ChartView from '../../../ui/chart/ChartView.vue'
import { baselineOf } from '../baseline/baseline-state'
import { AMOUNT_AXIS, SHARE_AXIS } from '../wording'

const { document, report } = defineProps<{ document: LevelDocument; report: BatchReport }>()

const SERIES: ChartSeries[] = [
  { label: 'Health', color: '--danger' },
  { label: 'Alive', color: '--accent', axis: 'right', dashed: true },
  { label: 'Baseline', color: '--text-muted' },
]

const before = computed(() => baselineOf(document).odds?.report.healthCurve)
const series = computed(() => SERIES.slice(0, before.value ? 3 : 2))

/** Two curves may be kept at different turns. Each holds its last value, and joins its points. */
function valuesAt(turns: number[], curve: readonly HealthPoint[], part: 'health' | 'alive') {
  return turns.map((turn) => {
    const next = curve.findIndex((point) => point.turn >= turn)
    if (next <= 0) return curve.at(next)?.[part] ?? null
    const [from, to] = [curve[next - 1], curve[next]]
    return to[part] + ((from[part] - to[part]) * (to.turn - turn)) / (to.turn - from.turn)
  })
}

const data = computed((): uPlot.AlignedData => {
  const { healthCurve } = report
  const points = [...healthCurve, ...(before.value ?? [])]
  const turns = [...new Set(points.map(({ turn }) => turn))].sort((a, b) => a - b)
  return [
    turns,
    valuesAt(turns, healthCurve, 'health'),
    valuesAt(turns, healthCurve, 'alive'),
    ...(before.value ? [valuesAt(turns, before.value, 'health')] : []),
  ]
})
</script>

<template>
  <ChartView
    v-slot="{ index }"
    label="Plot of the heroes' mean health, and the share alive, turn by turn"
    title="The mean of all heroes in all runs. The dead count as 0, and the escaped as they left."
    :data
    :series
    :left="AMOUNT_AXIS"
    :right="SHARE_AXIS"
  >
    {{ index === null ? 'Health over time' : `Turn ${formatCount(data[0][index] ?? 0)}` }}
  </ChartView>
</template>
