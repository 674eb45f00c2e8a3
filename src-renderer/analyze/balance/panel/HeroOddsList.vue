<script setup lang="ts">
import { thingFigure } from '#core/art/thing-figure'
import { computed } from 'vue'
import FigureIcon from '../../../workspace/canvas/art/FigureIcon.vue'
import { useCanvas } from '../../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { useLayout } from '../../../shell/layout-store'
import VirtualList from '../../../ui/VirtualList.vue'
import { baselineOf } from '../baseline/baseline-state'
import type { Odds } from '../odds'
import { AMOUNT, SHARE } from '../wording'
import EstimateFigure from './EstimateFigure.vue'
import { fateColumnsFor } from './fate-columns'
import FateBar from './FateBar.vue'

const { document, odds } = defineProps<{ document: LevelDocument; odds: Odds }>()

const columns = computed(() => fateColumnsFor(odds.report.headline.measure === 'escape'))
const baseline = baselineOf(document)
const before = (index: number) => baseline.figures?.heroes[index]

const current = computed(() => {
  const { selectedIds } = document.state
  return selectedIds.size > 0 ? odds.heroes.findIndex(({ id }) => selectedIds.has(id)) : -1
})

function select(index: number): void {
  document.select([odds.heroes[index]])
  useCanvas().reveal(document, odds.heroes[index])
  useLayout().side.panel = 'heroes'
}
</script>

<template>
  <div class="hero-odds figure-table">
    <div class="columns titles muted" aria-hidden="true">
      <span class="heading">Heroes</span>
      <span v-for="{ key, label, color } in columns" :key class="row">
        <i :style="{ background: color }" />{{ label }}
      </span>
      <span>Gold</span>
    </div>
    <VirtualList
      v-slot="{ index }"
      label="Odds of each hero"
      :count="odds.heroes.length"
      :current
      :row-height="38"
      @pick="select"
    >
      <div class="columns" :class="{ compared: baseline.pinned }">
        <div class="hero">
          <FigureIcon :figure="thingFigure(odds.level, odds.heroes[index])" :size="24" />
          <span class="truncate" :title="odds.heroes[index].name">{{
            odds.heroes[index].name
          }}</span>
          <FateBar :odds="odds.report.heroes[index]" />
        </div>
        <div v-for="{ key, label } in columns" :key>
          <span class="visually-hidden">{{ label }}</span>
          <EstimateFigure
            :estimate="odds.report.heroes[index][key]"
            :before="before(index)?.[key]"
            :unit="SHARE"
          />
        </div>
        <div>
          <span class="visually-hidden">Gold</span>
          <EstimateFigure
            :estimate="odds.report.heroes[index].gold"
            :before="before(index)?.gold"
            :unit="AMOUNT"
          />
        </div>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.hero-odds {
  container-type: inline-size;
}
.columns {
  grid-template-columns: minmax(0, 1fr) repeat(4, clamp(80px, 15cqw, 100px));
}
.hero {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px 6px;
  align-items: center;
  padding-right: 12px;
}
.hero .figure {
  grid-row: span 2;
}
.estimate {
  flex-direction: column;
  line-height: 1.25;
}
.compared .estimate {
  height: 30px;
}
</style>
