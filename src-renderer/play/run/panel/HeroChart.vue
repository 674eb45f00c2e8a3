<script setup lang="ts">
import { formatCount } from '#core/limits'
import { computed } from 'vue'
import type { ChartSeries } from '../../../ui/chart/chart-options'
import ChartView from '../../../ui/chart/ChartView.vue'
import type { Playback } from '../playback'

/** The health and gold of the followed hero, or else of the first. */
const { playback } = defineProps<{ playback: Playback }>()

const SERIES: ChartSeries[] = [
  { label: 'Health', color: '--danger', shape: 'steps' },
  { label: 'Gold', color: '--gold', shape: 'steps', axis: 'right', dashed: true },
]

const hero = computed(() => playback.followed ?? 0)
const name = computed(() => playback.recorded.heroes[hero.value].name)
const data = computed((): [number[], number[], number[]] => {
  const { turns, health, gold } = playback.recorded.series(hero.value)
  return [turns, health, gold]
})
</script>

<template>
  <ChartView
    v-slot="{ index }"
    :label="`Health and gold of ${name} over the turns`"
    :data
    :series="SERIES"
    :marker="playback.target"
    @pick="(_, turn) => playback.goTo(Math.round(turn))"
  >
    {{ index === null ? name : `Turn ${formatCount(data[0][index] ?? 0)}` }}
  </ChartView>
</template>
