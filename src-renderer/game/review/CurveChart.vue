<script setup lang="ts">
import type uPlot from 'uplot'
import { computed } from 'vue'
import { RUNS_A_LEVEL } from '#core/game/odds'
import { SHARE_AXIS } from '../../analyze/balance/wording'
import type { ChartSeries } from '../../ui/chart/chart-options'
import ChartView from '../../ui/chart/ChartView.vue'
import WorkFailure from '../../workspace/background/WorkFailure.vue'
import { isOpen, type GameDocument } from '../../workspace/documents/game-document'
import { curveOf } from './curve'

const { game } = defineProps<{ game: GameDocument }>()

const COLORS = [
  '--accent',
  '--success',
  '--danger',
  '--gold',
  '#a35fd9',
  '#1f9fb5',
  '#d9709f',
  '#8a8f3a',
]

const curve = curveOf(game)
const series = computed((): ChartSeries[] => [
  ...curve.names.map((label, at) => ({ label, color: COLORS[at % COLORS.length], dots: true })),
  { label: 'Par', color: '--text-muted', axis: 'right', dashed: true, dots: true },
])
const numbers = computed(() =>
  game.outline.levels.flatMap((entry, index) => (isOpen(entry) ? index + 1 : [])),
)
const data = computed((): uPlot.AlignedData => [
  numbers.value,
  ...curve.names.map((name) => curve.points.map(({ odds }) => odds?.get(name)?.won ?? null)),
  curve.points.map(({ par }) => par ?? null),
])
const title = computed(() =>
  curve.status.isBusy
    ? 'Playing each level…'
    : `Wins of ${RUNS_A_LEVEL} runs a level, and par in turns`,
)
</script>

<template>
  <WorkFailure
    v-if="curve.status.failure"
    what="The curve"
    :reason="curve.status.failure"
    @retry="curve.retry"
  />
  <ChartView
    v-else
    v-slot="{ index }"
    label="Plot of each level's par, and the players' odds"
    :aria-busy="curve.status.isBusy"
    :data
    :series
    :left="SHARE_AXIS"
    :marker="game.indexOf(game.shown) + 1"
    @pick="(index) => game.show(game.documents[index])"
  >
    {{ index === null ? title : game.documents[index]?.level.name }}
  </ChartView>
</template>
