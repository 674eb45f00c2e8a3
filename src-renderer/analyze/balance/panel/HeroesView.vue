<script setup lang="ts">
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { baselineOf } from '../baseline/baseline-state'
import type { Odds } from '../odds'
import { replay } from '../replay'
import DeadliestMonsters from './DeadliestMonsters.vue'
import HeroOddsList from './HeroOddsList.vue'
import RunHistogram from './RunHistogram.vue'

const { document } = defineProps<{ document: LevelDocument; odds: Odds }>()

const HISTOGRAMS = [
  { measure: 'gold', title: 'Gold', color: 'var(--gold-bar)' },
  { measure: 'turns', title: 'Turns', color: 'var(--wandering)' },
] as const

const baseline = baselineOf(document)
</script>

<template>
  <HeroOddsList class="fades" :document :odds />
  <div class="histograms fades">
    <RunHistogram
      v-for="{ measure, title, color } in HISTOGRAMS"
      :key="measure"
      :title
      :style="{ '--bar': color }"
      :bars="odds.report.histograms[measure]"
      :runs="odds.report.runs"
      :mean="odds.report[measure]"
      :before="baseline.figures?.[measure]"
      @pick="(seed, range) => replay(document, seed, `A run with ${range}`)"
    />
  </div>
  <DeadliestMonsters class="fades" :document :report="odds.report" />
</template>

<style scoped>
.histograms {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  gap: 2px 20px;
  padding: 6px 12px 3px;
}
</style>
