<script setup lang="ts">
import type { BatchReport } from '#core/simulation/batch/report'
import { computed, ref } from 'vue'
import { useCanvas } from '../../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import VirtualList from '../../../ui/VirtualList.vue'
import { replayDeath } from '../replay'
import { formatShare, hazardName } from '../wording'

const { document, report } = defineProps<{ document: LevelDocument; report: BatchReport }>()

const current = ref(-1)
const slayers = computed(() => report.deadliest)

/** A trap, or a monster that a hero cannot hurt, may slay several in a run, so runs are no measure. */
const countsHeroes = computed(() => {
  const { traps, monsters } = document.level
  return report.heroes.length > 1 && (traps.length > 0 || monsters.some(({ health }) => health))
})
const unit = computed(() => (countsHeroes.value ? 'heroes' : 'runs'))

function shareOf(index: number): string {
  const trials = report.runs * (countsHeroes.value ? report.heroes.length : 1)
  return formatShare(slayers.value[index].count / trials)
}

const sharesName = (index: number) =>
  slayers.value.some(({ name }, at) => at !== index && name === slayers.value[index].name)

const sumOf = (places: readonly { count: number }[]) =>
  places.reduce((sum, { count }) => sum + count, 0)
/** The deaths that no monster or trap caused, which the list would leave unexplained. */
const clashShare = computed(() => 1 - sumOf(report.deadliest) / sumOf(report.deaths))

function explain(index: number): string {
  const { x, y } = slayers.value[index]
  const toll = `${countsHeroes.value ? '' : 'a hero in '}${shareOf(index)} of ${unit.value}`
  return `${hazardName(slayers.value[index])} at (${x}, ${y}) slays ${toll}. Click to replay one.`
}

function replayCurrent(): void {
  const slayer = slayers.value[current.value]
  if (slayer) void replayDeath(document, slayer)
}

function pick(index: number, event: Event): void {
  current.value = index
  useCanvas().showCell(document, slayers.value[index])
  if (event.type === 'click') replayCurrent()
}
</script>

<template>
  <div class="deadliest">
    <div class="titles row">
      <h2 class="heading">Deadliest</h2>
      <span class="muted">of {{ unit }}</span>
    </div>
    <VirtualList
      v-if="slayers.length > 0"
      v-slot="{ index }"
      label="Deadliest monsters"
      :count="slayers.length"
      :current
      :row-height="24"
      @pick="pick"
      @keydown.enter.prevent="replayCurrent"
    >
      <span class="name truncate" :title="explain(index)">
        {{ hazardName(slayers[index]) }}
        <small v-if="sharesName(index)" class="muted"
          >({{ slayers[index].x }}, {{ slayers[index].y }})</small
        >
      </span>
      <span class="meter">
        <i :style="{ width: `${(100 * slayers[index].count) / slayers[0].count}%` }" />
      </span>
      <span class="share">{{ shareOf(index) }}</span>
    </VirtualList>
    <p v-else class="empty">
      No monster{{ document.level.traps.length > 0 ? ' or trap' : '' }} slew a hero.
    </p>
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
