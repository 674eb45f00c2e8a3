<script setup lang="ts">
import type { FloorOdds } from '#core/simulation/batch/floor-odds'
import { computed, ref } from 'vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { showFloorAt } from '../../../edit/floors/show-floor'
import VirtualList from '../../../ui/VirtualList.vue'
import { baselineOf } from '../baseline/baseline-state'
import { HEALTH, SHARE } from '../wording'
import EstimateFigure from './EstimateFigure.vue'

const { document, floors } = defineProps<{
  document: LevelDocument
  floors: readonly FloorOdds[]
}>()

const COLUMNS = [
  { key: 'reached', label: 'Got there', unit: SHARE },
  { key: 'health', label: 'With health', unit: HEALTH },
  { key: 'death', label: 'Died there', unit: SHARE },
] as const

const baseline = baselineOf(document)
const current = ref(-1)
/** By name, which outlasts reordering. */
const pinned = computed(() => new Map(baseline.figures?.floors.map((floor) => [floor.name, floor])))

function pick(index: number): void {
  current.value = index
  const floor = document.level.floors.at(index)
  if (floor) showFloorAt(document, floor)
}
</script>

<template>
  <div class="floor-odds figure-table">
    <div class="columns titles muted" aria-hidden="true">
      <span class="heading">Floors</span>
      <span v-for="{ key, label } in COLUMNS" :key>{{ label }}</span>
    </div>
    <VirtualList
      v-slot="{ index }"
      label="Odds of each floor"
      :count="floors.length"
      :current
      :row-height="baseline.pinned ? 38 : 26"
      @pick="pick"
    >
      <div class="columns" :class="{ compared: baseline.pinned }">
        <span class="name truncate" :title="floors[index].name">
          <span class="muted">{{ index + 1 }}</span> {{ floors[index].name }}
        </span>
        <div v-for="{ key, label, unit } in COLUMNS" :key>
          <span class="visually-hidden">{{ label }}</span>
          <EstimateFigure
            v-if="floors[index][key]"
            :estimate="floors[index][key]!"
            :before="pinned.get(floors[index].name)?.[key] ?? undefined"
            :unit
          />
          <span v-else class="muted" title="No hero got there">–</span>
        </div>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 1fr) 76px 96px 70px;
}
.name {
  padding-right: 8px;
}
.name .muted {
  margin-right: 4px;
}
.compared .estimate {
  flex-direction: column;
  height: 30px;
  line-height: 1.25;
}
</style>
