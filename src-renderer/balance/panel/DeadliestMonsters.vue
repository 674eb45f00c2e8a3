<script setup lang="ts">
import type { BatchReport } from '#core/simulation/batch/report'
import { computed, ref } from 'vue'
import { useCanvas } from '../../canvas/canvas-store'
import type { LevelDocument } from '../../documents/level-document'
import VirtualList from '../../ui/VirtualList.vue'
import { replayDeath } from '../replay'
import { formatShare } from '../wording'

const { document, report } = defineProps<{ document: LevelDocument; report: BatchReport }>()

const current = ref(-1)
const monsters = computed(() => report.deadliest)

/** A monster dies in its first fight, so it slays at most one hero a run. */
const shareOfRuns = (index: number) => formatShare(monsters.value[index].count / report.runs)

const sharesName = (index: number) =>
  monsters.value.some(({ name }, at) => at !== index && name === monsters.value[index].name)

const sumOf = (places: readonly { count: number }[]) =>
  places.reduce((sum, { count }) => sum + count, 0)
/** The deaths that no monster caused, which the list would leave unexplained. */
const clashShare = computed(() => 1 - sumOf(report.deadliest) / sumOf(report.deaths))

function explain(index: number): string {
  const { name, x, y } = monsters.value[index]
  return `${name} at (${x}, ${y}) slays a hero in ${shareOfRuns(index)} of runs. Click to replay one.`
}

function replayCurrent(): void {
  const monster = monsters.value[current.value]
  if (monster) void replayDeath(document, monster)
}

function pick(index: number, event: Event): void {
  current.value = index
  useCanvas().showCell(document, monsters.value[index])
  if (event.type === 'click') replayCurrent()
}
</script>

<template>
  <div class="deadliest">
    <div class="titles row">
      <h2 class="heading">Deadliest</h2>
      <span class="muted">of runs</span>
    </div>
    <VirtualList
      v-if="monsters.length > 0"
      v-slot="{ index }"
      label="Deadliest monsters"
      :count="monsters.length"
      :current
      :is-selected="(index) => index === current"
      :row-height="24"
      @pick="pick"
      @keydown.enter.prevent="replayCurrent"
    >
      <span class="name truncate" :title="explain(index)">
        {{ monsters[index].name }}
        <small v-if="sharesName(index)" class="muted"
          >({{ monsters[index].x }}, {{ monsters[index].y }})</small
        >
      </span>
      <span class="meter">
        <i :style="{ width: `${(100 * monsters[index].count) / monsters[0].count}%` }" />
      </span>
      <span class="share">{{ shareOfRuns(index) }}</span>
    </VirtualList>
    <p v-else class="empty">No monster slew a hero.</p>
    <p
      v-if="clashShare > 0"
      class="clashes muted"
      title="Where heroes meet, only the healthiest survives"
    >
      Clashes: {{ formatShare(clashShare) }} of deaths
    </p>
  </div>
</template>

<style scoped>
.deadliest {
  display: flex;
  flex-direction: column;
}
.titles {
  flex: none;
  justify-content: space-between;
  height: 30px;
  padding: 0 12px;
  font-size: 11px;
}
.clashes {
  padding: 3px 12px;
  border-top: 1px solid var(--border);
  font-size: 11px;
}
.name {
  flex: 1;
}
.meter {
  position: absolute;
  inset: auto 50px 1px 8px;
}
.meter i {
  display: block;
  min-width: 3px;
  height: 3px;
  border-radius: 2px;
  background: var(--died);
}
.share {
  width: 34px;
  font-weight: 550;
  text-align: right;
}
</style>
