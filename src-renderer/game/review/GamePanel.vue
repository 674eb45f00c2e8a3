<script setup lang="ts">
import type { LevelDocument } from '../../workspace/documents/level-document'
import { curveOf } from './curve'
import CurveChart from './CurveChart.vue'
import PeopleView from './PeopleView.vue'
import WholeVerdict from './WholeVerdict.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const game = document.game!
const curve = curveOf(game)
</script>

<template>
  <div class="game-panel">
    <WholeVerdict :game />
    <template v-if="curve.view === 'curve'">
      <CurveChart :game />
      <div class="players" role="group" aria-label="Players on the curve">
        <label v-for="name in curve.offered.keys()" :key="name" class="checkbox">
          <input v-model="curve.chosen" type="checkbox" :value="name" />{{ name }}
        </label>
      </div>
    </template>
    <PeopleView v-else :game />
  </div>
</template>

<style scoped>
.game-panel {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(260px, 34%) minmax(0, 1fr) auto;
  min-height: 0;
}
.players {
  display: grid;
  align-content: start;
  padding: 6px 12px 4px 8px;
  overflow: auto;
}
</style>
