<script setup lang="ts">
import { thingFigure } from '#core/art/thing-figure'
import { counted } from '#core/wording'
import { computed } from 'vue'
import FigureIcon from '../../../workspace/canvas/art/FigureIcon.vue'
import type { Odds } from '../odds'
import { describeChange, formatShare, hazardName, HEALTH, SHARE, signed } from '../wording'
import type { HazardRow } from './why-state'

const { odds, row } = defineProps<{ odds: Odds; row: HazardRow; isBusy: boolean }>()

const figure = computed(() => {
  const list = row.kind === 'trap' ? 'traps' : 'monsters'
  return thingFigure(odds.level, odds.level[list][row.index])
})
const dealtShare = computed(() => row.dealt / (odds.report.harm[0]?.dealt || 1))
const dealt = computed(() => (row.dealt > 0 && row.dealt < 0.05 ? '<0.1' : HEALTH.value(row.dealt)))

const change = computed(() => {
  const { mean, change } = row.without!
  if (change.verdict === 'same') return 'no change'
  // The difference of the figures as they are shown, so that the sum adds up.
  const shown = SHARE.rounded(mean) - SHARE.rounded(mean - change.mean)
  return SHARE.difference(Math.abs(shown)) === '0'
    ? 'next to none'
    : signed(shown, SHARE.difference)
})
const explanation = computed(() => {
  const { runs, change } = row.without!
  const doubt = change.verdict === 'unclear' ? ' That may be chance.' : ''
  return `On the same ${counted(runs, 'seed')}. ${describeChange(change)}${doubt}`
})
</script>

<template>
  <span class="name row">
    <FigureIcon :figure :size="18" />
    <span class="truncate" :title="hazardName(row)">{{ hazardName(row) }}</span>
    <small class="muted">({{ row.x }}, {{ row.y }})</small>
  </span>
  <span class="dealt row">
    <span class="visually-hidden">Damage a run</span>
    <span>{{ dealt }}</span>
    <i :style="{ width: `${45 * dealtShare}%` }" />
  </span>
  <span>
    <span class="visually-hidden">Slays</span>
    {{ formatShare(row.slew / (odds.report.runs * odds.heroes.length)) }}
  </span>
  <span v-if="row.without" :title="explanation">
    <span class="visually-hidden">Without it</span>
    {{ formatShare(row.without.mean) }}
    <small :class="row.without.change.verdict">{{ change }}</small>
  </span>
  <span v-else-if="odds.givenRuns" title="Recorded plays fit one version only">–</span>
  <small v-else class="muted">{{ row.isWanted && isBusy ? '…' : 'click to try' }}</small>
</template>

<style scoped>
.name {
  gap: 5px;
  min-width: 0;
  padding-right: 8px;
}
small {
  flex: none;
  color: var(--text-muted);
  font-size: 11px;
}
.dealt > span {
  min-width: 30px;
}
.dealt i {
  height: 6px;
  border-radius: 3px;
  background: var(--died);
}
.higher,
.lower {
  color: var(--accent-text);
  font-weight: 600;
}
</style>
