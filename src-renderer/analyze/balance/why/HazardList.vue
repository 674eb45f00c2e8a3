<script setup lang="ts">
import { formatCount } from '#core/limits'
import { capitalize } from '#core/wording'
import { computed, ref } from 'vue'
import { useCanvas } from '../../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import VirtualList from '../../../ui/VirtualList.vue'
import { balanceOf } from '../balance-state'
import type { Odds } from '../odds'
import { replayDeath } from '../replay'
import HazardCells from './HazardCells.vue'
import { whyOf, type HazardRow } from './why-state'

const { document, odds } = defineProps<{ document: LevelDocument; odds: Odds }>()

const columns = computed(() => [
  { label: 'Damage a run', rank: (row: HazardRow) => row.dealt },
  { label: 'Slays', rank: (row: HazardRow) => row.slew },
  {
    label: `${capitalize(odds.report.headline.measure)} without it`,
    rank: (row: HazardRow) => row.without?.change.mean ?? -2,
  },
])

const [balance, why] = [balanceOf(document), whyOf(document)]
const sortedBy = ref(0)
const rows = computed(() => {
  const { rank } = columns.value[sortedBy.value]
  return [...why.rows].sort((a, b) => rank(b) - rank(a))
})
const currentKey = ref('')
const current = computed(() => rows.value.findIndex(({ key }) => key === currentKey.value))
const hasUntried = computed(() => rows.value.some(({ isWanted }) => !isWanted))
const unlisted = computed(
  () => odds.level.monsters.length + odds.level.traps.length - rows.value.length,
)

function pick(index: number): void {
  const row = rows.value[index]
  currentKey.value = row.key
  document.select([(row.kind === 'trap' ? odds.level.traps : odds.level.monsters)[row.index]])
  useCanvas().showCell(document, row)
  if (!row.without) why.tryWithout(row)
}

function replayCurrent(): void {
  const row = rows.value[current.value]
  const slayer = odds.report.deadliest.find((it) => it.kind === row?.kind && it.index === row.index)
  if (slayer) void replayDeath(document, slayer)
}
</script>

<template>
  <div class="hazards figure-table">
    <div class="columns titles">
      <span class="row">
        <h2 class="heading">Harm</h2>
        <button
          v-if="hasUntried && !odds.givenRuns"
          type="button"
          class="more"
          title="Play the batch without each of the next monsters and traps"
          @click="why.tryMore"
        >
          Try More
        </button>
      </span>
      <button
        v-for="({ label }, place) in columns"
        :key="label"
        type="button"
        title="Sort by this"
        :aria-pressed="place === sortedBy"
        @click="sortedBy = place"
      >
        {{ label }}
      </button>
    </div>
    <VirtualList
      v-if="rows.length > 0"
      v-slot="{ index }"
      label="Harm of each monster and trap"
      :count="rows.length"
      :current
      :row-height="24"
      @pick="pick"
      @dblclick="replayCurrent"
      @keydown.enter.prevent="replayCurrent"
    >
      <div class="columns"><HazardCells :odds :row="rows[index]" :is-busy="balance.isBusy" /></div>
    </VirtualList>
    <p v-else class="empty">Place a monster or a trap, and its harm appears here.</p>
    <p v-if="unlisted > 0" class="unlisted muted">
      {{ formatCount(unlisted) }} more are not listed.
    </p>
  </div>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 1fr) 112px 56px 112px;
}
button {
  height: 24px;
  padding: 0;
  border: 0;
  background: none;
  color: var(--text-muted);
  font: inherit;
  text-align: left;
  white-space: nowrap;
}
button:hover,
[aria-pressed='true'] {
  color: var(--text);
}
[aria-pressed='true']::after {
  content: ' ↓' / '';
}
.more {
  margin-left: 4px;
  color: var(--accent-text);
}
.unlisted {
  padding: 3px 12px;
  font-size: 11px;
}
</style>
