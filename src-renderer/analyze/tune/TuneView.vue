<script setup lang="ts">
import { counted } from '#core/wording'
import { computed } from 'vue'
import WorkFailure from '../../workspace/background/WorkFailure.vue'
import WorkProgress from '../../workspace/background/WorkProgress.vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import ResultCard from './ResultCard.vue'
import TargetList from './TargetList.vue'
import { tunerOf } from './tune-state'
import TuneForm from './TuneForm.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const STALE = 'The level has changed since. Undo that, or tune again.'
const REFUSED_LUCK = 'Missed. Changes that need luck were refused: try Allow luck.'

const tuner = tunerOf(document)
const tuning = computed(() => tuner.done?.tuning)
const results = computed(() => tuning.value?.results.filter(({ changes }) => changes.length > 0))
const isMet = computed(() => tuning.value?.results[tuner.chosen].isMet)
const note = computed(() => {
  if (tuner.isStale) return STALE
  const { results, fresh, hasRefusedLuck, isCutShort } = tuning.value!
  if (hasRefusedLuck && !results[0].isMet) return REFUSED_LUCK
  const miss = results[0].isMet
    ? 'This one misses a target.'
    : isCutShort
      ? 'Missed so far. More time may help.'
      : 'No way was found to meet every target.'
  const basis = fresh.runs > 0 ? ` Odds are of ${counted(fresh.runs, 'fresh run')}.` : ''
  return (isMet.value ? 'Every target is met.' : miss) + basis
})
</script>

<template>
  <div class="tune">
    <WorkProgress v-if="tuner.status.isBusy" label="Tuning" :share="tuner.progress.share" />
    <TargetList :document />
    <TuneForm :document />
    <div v-if="tuner.status.isBusy" class="advice">
      <p v-if="tuner.progress.phase === 'confirming'">Playing the results on fresh seeds…</p>
      <template v-else>
        <p>Searching: {{ tuner.progress.found }} of 3 ways found</p>
        <p class="muted figures">
          {{ Math.floor(100 * tuner.progress.share) }}% of the budget spent
        </p>
        <CommandButton command="tune.finish">Finish Now</CommandButton>
      </template>
      <p v-if="tuner.isStale" class="warning">{{ STALE }}</p>
    </div>
    <WorkFailure
      v-else-if="tuner.status.failure"
      what="Tuning"
      :reason="tuner.status.failure"
      @retry="tuner.run"
    />
    <div v-else-if="results?.length" class="results">
      <div class="cards" role="radiogroup" aria-label="Results">
        <ResultCard
          v-for="(result, index) in results"
          :key="index"
          :document
          :level="tuner.done!.job.level"
          :index
          :result
        />
      </div>
      <p
        class="note truncate"
        :class="isMet && !tuner.isStale ? 'muted' : 'warning'"
        :title="tuner.outcome!"
        data-testid="tune-note"
      >
        {{ note }}
      </p>
    </div>
    <div v-else class="advice">
      <p v-if="tuning && !tuner.isStale" data-testid="tune-note">{{ tuner.outcome }}</p>
      <template v-else>
        <p class="muted">
          Tune looks for a few small changes that meet your targets, and offers three ways. A level
          that can be won stays so.
        </p>
        <p v-if="tuner.obstacle">{{ tuner.obstacle }}</p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.tune {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(404px, 31%, 460px) 216px minmax(0, 1fr);
}
.tune > :nth-last-child(-n + 2) {
  border-left: 1px solid var(--border);
}
.results {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 4px;
  padding: 8px 8px 4px;
}
.cards {
  display: flex;
  gap: 6px;
}
.note {
  font-size: 11.5px;
}
.warning {
  color: var(--warning);
}
</style>
