<script setup lang="ts">
import { fileStem } from '#core/formats/file-name'
import type { Contest } from '#core/strategies/contest/contest'
import type { Cell } from '#core/strategies/contest/judge'
import { counted } from '#core/wording'
import EstimateFigure from '../../../analyze/balance/panel/EstimateFigure.vue'
import {
  AMOUNT,
  describeInterval,
  formatAmount,
  formatShare,
  SHARE,
} from '../../../analyze/balance/wording'

defineProps<{ contest: Contest }>()
defineEmits<{ replay: [name: string, level: number, cell: Cell] }>()

const describeCell = ({ failure, won, gold, turns, replay }: Cell): string =>
  failure
    ? `${failure}\nClick to replay it.`
    : `Won ${formatShare(won.mean)} (${describeInterval(won, SHARE)}), with ` +
      `${formatAmount(gold.mean)} gold in ${formatAmount(turns.mean)} turns.\n` +
      `Click to replay a typical run, seed ${replay}.`
</script>

<template>
  <div class="stack">
    <div class="scroller">
      <table class="figures" aria-label="Standings">
        <thead class="muted">
          <tr>
            <th class="who">Rank and strategy</th>
            <th>Won</th>
            <th>Gold</th>
            <th>Turns</th>
            <th
              v-for="(level, place) in contest.levels"
              :key="place"
              class="level truncate"
              :title="level"
            >
              {{ fileStem(level) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ rank, name, won, gold, turns, cells } in contest.standings" :key="name">
            <th class="who truncate" scope="row" :title="name">
              <span class="rank muted">{{ rank }}</span> {{ name }}
            </th>
            <td><EstimateFigure :estimate="won" :unit="SHARE" /></td>
            <td><EstimateFigure :estimate="gold" :unit="AMOUNT" /></td>
            <td><EstimateFigure :estimate="turns" :unit="AMOUNT" /></td>
            <td v-for="(cell, place) in cells" :key="place" class="level">
              <button
                type="button"
                :class="{ failed: cell.failure }"
                :style="{ '--share': `${Math.round(34 * cell.won.mean)}%` }"
                :title="describeCell(cell)"
                @click="$emit('replay', name, place, cell)"
              >
                {{ cell.failure ? 'Failed' : formatShare(cell.won.mean) }}
                <small v-if="!cell.failure"
                  >{{ formatAmount(cell.gold.mean) }} gold,
                  {{ formatAmount(cell.turns.mean) }} turns</small
                >
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="muted">
      {{ counted(contest.runs, 'run') }} a level from seed {{ contest.seed }},
      {{ contest.fog ? 'in fog' : 'with no fog' }}, with 95% intervals. Click a cell to replay it.
    </p>
  </div>
</template>

<style scoped>
.scroller {
  max-height: calc(86vh - 260px);
  overflow: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
table {
  min-width: 100%;
  border-spacing: 0;
}
th,
td {
  height: 28px;
  padding: 0 10px;
  font-weight: 500;
  text-align: left;
}
thead th,
.who {
  position: sticky;
  background: var(--surface);
}
thead th {
  z-index: 1;
  top: 0;
  border-bottom: 1px solid var(--border);
  font-size: 11px;
}
.who {
  left: 0;
  max-width: 240px;
}
thead .who {
  z-index: 2;
}
.rank {
  display: inline-block;
  min-width: 20px;
}
.level {
  min-width: 58px;
  padding: 2px;
  text-align: center;
}
button {
  width: 100%;
  height: 36px;
  padding: 0 6px;
  white-space: nowrap;
  border-radius: 4px;
  outline-offset: -2px;
  background: color-mix(in srgb, var(--success) var(--share), var(--surface-sunken));
}
th.level {
  max-width: 96px;
}
small {
  display: block;
  font-size: 11px;
  font-weight: 400;
}
button:hover {
  box-shadow: inset 0 0 0 1px var(--accent);
}
.failed {
  color: var(--danger);
}
</style>
