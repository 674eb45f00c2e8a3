<script setup lang="ts">
import { finenessOf } from '#core/sweep/subject'
import type { SweepPoint } from '#core/sweep/sweep'
import { capitalize } from '#core/wording'
import type uPlot from 'uplot'
import { computed } from 'vue'
import type { ChartSeries } from '../../../ui/chart/chart-options'
import ChartView from '../../../ui/chart/ChartView.vue'
import { AMOUNT_AXIS, SHARE_AXIS } from '../wording'
import type { SubjectOption } from './subjects'

const { points } = defineProps<{ points: readonly SweepPoint[]; option: SubjectOption }>()
const targetPercent = defineModel<number>('targetPercent', { required: true })

const INTERVAL = { color: '--accent', unlisted: true }

const measure = computed(() => points[0].headline.measure)

const lines = computed((): [ChartSeries, (point: SweepPoint) => number][] => [
  [{ label: 'High', shape: 'band', ...INTERVAL }, ({ headline }) => headline.high],
  [{ label: 'Low', ...INTERVAL }, ({ headline }) => headline.low],
  [{ label: capitalize(measure.value), color: '--accent' }, ({ headline }) => headline.mean],
  [{ label: 'Target', color: '--text-muted', dashed: true }, () => targetPercent.value / 100],
  [{ label: 'Gold', color: '--gold', axis: 'right' }, ({ gold }) => gold.mean],
])

const data = computed((): uPlot.AlignedData => [
  points.map(({ value }) => value),
  ...lines.value.map(([, valueAt]) => points.map(valueAt)),
])
</script>

<template>
  <ChartView
    v-slot="{ index }"
    :label="`Plot of ${measure} and gold by ${option.label}`"
    :data
    :series="lines.map(([series]) => series)"
    :x="{ fractions: finenessOf(option.subject) > 1 }"
    :left="SHARE_AXIS"
    :right="AMOUNT_AXIS"
    :marker="option.present"
    @pick="targetPercent = Math.round(100 * points[$event].headline.mean)"
  >
    {{ option.label }}
    <template v-if="index !== null">{{ points[index]?.value }}</template>
    <span v-else-if="option.present !== undefined" class="muted">now {{ option.present }}</span>
  </ChartView>
</template>
