<script setup lang="ts">
import { LIMITS } from '#core/limits'
import WorkFailure from '../../../workspace/background/WorkFailure.vue'
import WorkProgress from '../../../workspace/background/WorkProgress.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import NumberField from '../../../ui/NumberField.vue'
import SelectField from '../../../ui/SelectField.vue'
import { describeInterval, formatMargin, formatShare, SHARE } from '../wording'
import { sweepOf } from './sweep-state'
import SweepChart from './SweepChart.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const PERCENT = { min: 0, max: 100 }
const sweep = sweepOf(document)

function describeGap({ below, above }: NonNullable<typeof sweep.gap>): string {
  const target = `${sweep.settings.targetPercent}% is out of reach`
  const tried = sweep.upTo === undefined ? 'no value' : 'no value tried'
  if (above === null) return `${target}: ${tried} gives more`
  if (below === null) return `${target}: ${tried} gives less`
  return `${target}: it jumps from ${formatShare(below)} to ${formatShare(above)}`
}
</script>

<template>
  <div class="sweep" :class="{ bounded: sweep.upTo !== undefined }">
    <WorkProgress v-if="sweep.status.isBusy" label="Sweep" :share="sweep.progress" />
    <div class="form stack">
      <div class="row">
        <SelectField
          class="spacer"
          label="Vary"
          :model-value="sweep.option.value"
          :options="sweep.options"
          @update:model-value="sweep.settings.subject = $event"
        />
        <button
          type="button"
          class="button start"
          :class="{ primary: !sweep.status.isBusy && sweep.progress < 1 }"
          :title="sweep.status.isBusy ? 'Stop the sweep' : 'Play the level with each value'"
          @click="sweep.status.isBusy ? sweep.stop() : sweep.run()"
        >
          {{ sweep.status.isBusy ? 'Stop' : 'Sweep' }}
        </button>
      </div>
      <div class="numbers">
        <NumberField v-model="sweep.settings.targetPercent" label="Target %" :range="PERCENT" />
        <NumberField v-model="sweep.settings.runs" label="Runs each" :range="LIMITS.runs" />
        <NumberField
          v-if="sweep.upTo !== undefined"
          v-model="sweep.upTo"
          class="top"
          label="Up to"
          :range="sweep.range"
        />
      </div>
      <p v-if="sweep.closest && sweep.isStale" class="muted">
        The plot is out of date. Sweep again.
      </p>
      <div v-else-if="sweep.closest" class="offer row">
        <p class="spacer figures" :title="describeInterval(sweep.closest.headline, SHARE)">
          <span data-testid="sweep-offer">
            <strong>{{ sweep.closest.value }}</strong> is closest{{
              sweep.progress < 1 ? ' so far' : ''
            }}: {{ sweep.closest.headline.measure }} {{ formatShare(sweep.closest.headline.mean) }}
          </span>
          <span class="muted">&nbsp;{{ formatMargin(sweep.closest.headline, SHARE) }}</span>
          <span v-if="sweep.gap" class="note">{{ describeGap(sweep.gap) }}</span>
          <span v-if="sweep.closest.mostRanOutOfTurns" class="note"
            >Most runs ran out of turns</span
          >
        </p>
        <button
          type="button"
          class="button primary start"
          :disabled="!sweep.canApply"
          :title="`Set ${sweep.option.label} to ${sweep.closest.value}`"
          @click="sweep.applyClosest"
        >
          Apply
        </button>
      </div>
    </div>
    <WorkFailure
      v-if="sweep.status.failure"
      what="The sweep"
      :reason="sweep.status.failure"
      @retry="sweep.run"
    />
    <SweepChart
      v-else-if="sweep.points.length > 0"
      v-model:target-percent="sweep.settings.targetPercent"
      :class="{ outdated: sweep.isStale }"
      :points="sweep.points"
      :option="sweep.option"
    />
    <p v-else class="empty">
      A sweep plays the level with each value of one number,<br />
      and offers the value that comes closest to your target.
    </p>
  </div>
</template>

<style scoped>
.sweep {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 350px minmax(0, 1fr);
}
.form {
  --label-width: 60px;
  padding: 12px 12px 0 16px;
  overflow-y: auto;
  border-right: 1px solid var(--border);
}
.numbers {
  display: grid;
  grid-template-columns: 124px 1fr;
  gap: 14px;
}
.bounded {
  grid-template-columns: 440px minmax(0, 1fr);
}
.bounded .numbers {
  grid-template-columns: 116px 140px 1fr;
}
.top {
  --label-width: 36px;
}
.start {
  width: 66px;
}
.offer {
  min-height: 44px;
  padding: 0 8px 0 12px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
strong {
  font-size: 16px;
}
.note {
  display: block;
  color: var(--warning);
  font-size: 11.5px;
}
.empty {
  align-self: center;
}
</style>
