<script setup lang="ts">
import { figuresOf } from '#core/players/measures'
import { capitalize, counted } from '#core/wording'
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { pairFigures, unpairedFigures, type Before } from '../balance/baseline/baseline'
import EstimateFigure from '../balance/panel/EstimateFigure.vue'
import FateBar from '../balance/panel/FateBar.vue'
import type { Column } from './columns'
import type { PlayerRow } from './table-state'

const { row } = defineProps<{ row: PlayerRow; columns: readonly Column[]; isBusy: boolean }>()
defineEmits<{ remove: [] }>()

const figures = computed(() => row.report && figuresOf(row.report))
const before = computed((): Partial<Record<Column['key'], Before | null>> => {
  if (!row.report || !row.before) return {}
  const { headline, gold, turns } = pairFigures(row.before, row.report)
  const others = unpairedFigures(figuresOf(row.before), row.before, row.report)
  return { ...others, [row.report.headline.measure]: headline, gold, turns }
})
const title = computed(() => {
  if (!row.report) return row.name
  const lost = row.report.mostRanOutOfTurns ? ' Most ran out of turns.' : ''
  return `${row.name}: ${row.given?.caption ?? counted(row.report.runs, 'run')}.${lost} Click for its overlays and replays.`
})
</script>

<template>
  <span class="player" :title>
    <span class="row">
      <span class="name truncate">{{ row.name }}</span>
      <!-- An option can hold no button. The keyboard has Delete, and the menu a command. -->
      <span
        v-if="row.isOwn"
        class="remove"
        title="Remove this player (Delete)"
        aria-hidden="true"
        @click.stop="$emit('remove')"
      >
        <X />
      </span>
    </span>
    <FateBar :odds="row.report?.heroes[0]" />
  </span>
  <span v-if="row.failure" class="note failure truncate" :title="capitalize(row.failure)">
    {{ capitalize(row.failure) }}
  </span>
  <span v-else-if="row.given?.count === 0" class="note muted truncate" :title="row.given.caption">
    {{ row.given.caption }}
  </span>
  <span v-else-if="!figures" class="note muted">{{ isBusy ? '…' : 'Run Batch plays it.' }}</span>
  <template v-else>
    <div v-for="{ key, label, unit } in columns" :key>
      <span class="visually-hidden">{{ label }}</span>
      <EstimateFigure
        v-if="figures[key]"
        :estimate="figures[key]!"
        :before="before[key] ?? undefined"
        :unit
      />
      <span v-else class="muted" title="It died in every run">–</span>
    </div>
  </template>
</template>

<style scoped>
.player {
  display: grid;
  grid-template-columns: minmax(120px, 1fr) minmax(0, 1fr);
  gap: 8px;
  align-items: center;
  padding-right: 16px;
}
.player .row {
  gap: 2px;
  min-width: 0;
}
.remove {
  display: flex;
  padding: 3px;
  border-radius: var(--radius);
  color: var(--text-muted);
}
.remove:hover {
  background: var(--hover);
  color: var(--text);
}
.remove .lucide {
  width: 12px;
  height: 12px;
}
.note {
  grid-column: 2 / -1;
}
.failure {
  color: var(--danger);
}
/* There is no room for both. The interval stays in the tooltip. */
.estimate:has(.change) :deep(small) {
  display: none;
}
</style>
