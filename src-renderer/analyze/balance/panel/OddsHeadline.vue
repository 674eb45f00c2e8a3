<script setup lang="ts">
import { counted } from '#core/wording'
import { isPuzzle } from '#core/level/is-puzzle'
import { playerName } from '#core/level/player'
import { EXPERT, isExpert } from '#core/players/table'
import { formatCount } from '#core/limits'
import type { BatchReport } from '#core/simulation/batch/report'
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { bringsAnything } from '../../answers/judged-hero'
import { reviewOf } from '../../answers/review'
import { balanceOf } from '../balance-state'
import { baselineOf } from '../baseline/baseline-state'
import BaselineVerdict from '../baseline/BaselineVerdict.vue'
import { EXAMPLES } from '../commands'
import { hardlyWins, needsExpert } from '../guests'
import { ROUGH_RUNS } from '../odds'
import { describeInterval, formatMargin, formatShare, SHARE } from '../wording'
import ChangeMark from './ChangeMark.vue'

const { document, report } = defineProps<{ document: LevelDocument; report: BatchReport }>()

const balance = balanceOf(document)
const baseline = baselineOf(document)
const before = computed(() => baseline.figures?.headline)
const outOfTurns = computed(() => formatShare(report.ends['turn-limit'] / report.runs))
const cutShort = computed(() => {
  const left = formatCount(balance.settings.runs - report.runs)
  const cause = balance.odds?.hasTimedOut
    ? 'a live batch stops after ten seconds'
    : 'the batch was stopped'
  return `${left} were not played: ${cause}. Run Batch plays them all.`
})
const offersExpert = computed(
  () =>
    hardlyWins(report, document.level) &&
    report.runs >= Math.min(ROUGH_RUNS, balance.settings.runs) &&
    !isExpert(balance.player) &&
    reviewOf(document).judgment?.verdict.winnable === 'yes' &&
    (isPuzzle(document.level) || !report.mostRanOutOfTurns),
)
function tryExpert(): void {
  needsExpert(document).value = true
  balance.choosePlayer(playerName(EXPERT))
}
const spoken = computed(() => {
  const { measure, mean } = report.headline
  return balance.status.isBusy || balance.isStale ? '' : `${measure} ${formatShare(mean)}`
})
</script>

<template>
  <div class="headline">
    <div class="title row">
      <h2 class="heading">{{ report.headline.measure }}</h2>
      <ChangeMark v-if="before" class="fades" :before :after="report.headline" :unit="SHARE" />
      <span class="spacer" />
      <CommandButton
        class="small"
        :command="baseline.pinned ? 'balance.unpin' : 'balance.pinOther'"
      />
      <CommandButton class="pin" command="balance.pin">Pin</CommandButton>
    </div>
    <div class="fades">
      <p class="share" data-testid="headline">
        <span v-if="before" class="before muted">{{ formatShare(before.mean) }} → </span>
        <strong>{{ formatShare(report.headline.mean) }}</strong>
      </p>
      <p class="basis muted" :title="describeInterval(report.headline, SHARE)" data-testid="basis">
        {{ formatMargin(report.headline, SHARE) }} from {{ counted(report.runs, 'run') }}
      </p>
      <BaselineVerdict
        v-if="baseline.pinned && !balance.odds?.givenRuns"
        :pinned="baseline.pinned"
        :change="before && before.change"
      />
    </div>
    <p v-if="balance.isStale && !balance.status.isBusy" class="note">Out of date</p>
    <p v-else-if="balance.isCutShort" class="note" :title="cutShort">
      Stopped short of {{ counted(balance.settings.runs, 'run') }}
    </p>
    <template v-if="bringsAnything(document)">
      <p class="note">By the hero's own values</p>
      <CommandButton class="expert" command="game.keepArrival">Use Its Arrival</CommandButton>
    </template>
    <button
      v-else-if="offersExpert"
      type="button"
      class="button expert"
      title="Few runs won or none, though the level can be won. The expert plays perfectly"
      @click="tryExpert"
    >
      Try the Expert
    </button>
    <p
      v-else-if="report.mostRanOutOfTurns && (!balance.isStale || balance.status.isBusy)"
      class="note row"
      :title="`${outOfTurns} of runs reached the turn limit. A hero who is lost is not doing well.`"
    >
      <TriangleAlert /> Most runs ran out of turns
    </p>
    <p class="visually-hidden" role="status">{{ spoken }}</p>
    <div class="examples row" role="group" aria-label="Replay a run">
      <CommandButton v-for="(label, id) in EXAMPLES" :key="id" :command="`balance.${id}`">
        {{ label }}
      </CommandButton>
    </div>
  </div>
</template>

<style scoped>
.expert {
  --control-height: 22px;
  align-self: start;
  justify-self: start;
}
.headline {
  --control-height: 22px;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  padding: 5px 12px 8px 16px;
  container-type: size;
}
.title {
  gap: 2px;
}
.heading {
  margin-right: 4px;
}
.pin {
  --control-height: 20px;
  gap: 3px;
  margin-right: -6px;
  padding: 0 6px;
  border: 0;
  background-color: transparent;
  color: var(--text-muted);
  font-size: 11.5px;
}
.pin :deep(.lucide),
.note .lucide {
  width: 13px;
  height: 13px;
}
.share {
  font-size: clamp(30px, min(19cqw, 28cqh), 64px);
  line-height: 1.1;
  letter-spacing: -0.02em;
  white-space: nowrap;
}
.before {
  font-size: 0.55em;
}
.basis,
.note {
  font-size: 11.5px;
  white-space: nowrap;
}
.note {
  gap: 4px;
  color: var(--warning);
}
.examples {
  gap: 4px;
}
.examples .button {
  flex: auto;
  gap: 3px;
  padding: 0;
  font-size: 11.5px;
}
.examples .button:disabled {
  transition: opacity 0.15s 0.25s;
}
.examples :deep(.lucide) {
  width: 9px;
  height: 9px;
  color: var(--text-muted);
  fill: currentColor;
}
</style>
