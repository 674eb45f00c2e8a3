<script setup lang="ts">
import type { StrategyPlayer } from '#core/level/player'
import { LIMITS } from '#core/limits'
import { contestCsv } from '#core/strategies/contest/contest-csv'
import type { Cell } from '#core/strategies/contest/judge'
import { counted } from '#core/wording'
import { computed, shallowReactive } from 'vue'
import { saveCsv } from '../../../files/save-stream'
import DialogWork from '../../../files/work/DialogWork.vue'
import AppDialog from '../../../ui/AppDialog.vue'
import { notify } from '../../../ui/notices'
import NumberField from '../../../ui/NumberField.vue'
import { useContest } from './contest-state'
import ContestTable from './ContestTable.vue'
import FolderChoice from './FolderChoice.vue'
import { readEntries, readStages } from './read-folders'

const emit = defineEmits<{ close: [] }>()
const contest = useContest()
const { settings } = contest
const reading = shallowReactive({ entries: false, stages: false })

const canRun = computed(
  () =>
    !(contest.progress ?? (reading.entries || reading.stages)) &&
    contest.counts.entries * contest.counts.stages > 0,
)

function replay(name: string, level: number, cell: Cell): void {
  const { entries, stages } = contest.held!
  const { player } = entries.find((entry) => entry.name === name)!
  emit('close')
  if (player) void contest.replay(player as StrategyPlayer, stages[level], cell)
  else notify({ tone: 'error', message: cell.failure! })
}

function exportCsv(): void {
  const csv = contestCsv(contest.held!.contest)
  void saveCsv({ title: 'Export the Contest', suggestedName: 'contest.csv' }, () => [csv])
}
</script>

<template>
  <AppDialog
    title="Contest"
    submit-label="Run the Contest"
    :submit-disabled="!canRun"
    :cancelable="false"
    :width="980"
    @submit="canRun && contest.run()"
    @cancel="emit('close')"
  >
    <div class="settings">
      <FolderChoice
        v-model="settings.entries"
        v-model:is-reading="reading.entries"
        label="Strategies"
        otherwise="the editor"
        :count="counted(contest.counts.entries, 'strategy', 'strategies')"
        :read="readEntries"
      />
      <div class="row numbers">
        <NumberField v-model="settings.runs" label="Runs" :range="LIMITS.runs" inline />
        <NumberField v-model="settings.seed" label="Seed" :range="LIMITS.seed" inline />
      </div>
      <FolderChoice
        v-model="settings.stages"
        v-model:is-reading="reading.stages"
        label="Levels"
        otherwise="the open tabs"
        :count="counted(contest.counts.stages, 'level')"
        :read="readStages"
      />
      <label class="checkbox">
        <input v-model="settings.fog" type="checkbox" /> Fog: show only what the hero has seen
      </label>
    </div>
    <ContestTable
      v-if="contest.held"
      :class="{ outdated: contest.progress }"
      :contest="contest.held.contest"
      @replay="replay"
    />
    <p v-else class="empty">
      Every strategy plays every level with the same seeds, and is ranked by its wins, then its
      gold, then its speed.
    </p>
    <template #actions>
      <button type="button" class="button" title="Close (Esc)" @click="emit('close')">Close</button>
      <button
        type="button"
        class="button"
        title="The ranks and every cell"
        :disabled="!contest.held || !!contest.progress"
        @click="exportCsv"
      >
        Export CSV…
      </button>
      <template v-if="contest.progress">
        <progress aria-label="Contest" :value="contest.progress.share" />
        <button
          type="button"
          class="button"
          title="Stop the contest"
          @click="contest.progress.stop"
        >
          Stop
        </button>
      </template>
      <DialogWork v-else />
    </template>
  </AppDialog>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px 24px;
  align-items: baseline;
}
.numbers {
  --field-width: 90px;
  gap: 12px;
}
progress {
  width: 220px;
}
</style>
