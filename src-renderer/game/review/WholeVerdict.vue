<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { nameOfEntry } from '#core/game/game'
import { capitalize } from '#core/wording'
import { isOpen, type Entry, type GameDocument } from '../../workspace/documents/game-document'
import { mendLevel } from '../levels/edit-levels'
import { replayLegs, type Leg } from '../play/replay'
import StandingMark from './StandingMark.vue'
import { verdictsOf } from './verdicts'

const { game } = defineProps<{ game: GameDocument }>()

const MOST_LISTED = 50

const verdicts = verdictsOf(game)
const whole = computed(() => verdicts.whole)
const faults = computed(() =>
  game.outline.levels
    .flatMap((entry, index) => {
      if (!isOpen(entry)) {
        return {
          entry,
          index,
          name: nameOfEntry(entry),
          standing: 'bad' as const,
          text: entry.problem,
        }
      }
      const verdict = verdicts.ofLevel(entry.document)
      const { name } = entry.document.level
      return verdict && !verdict.isStale && verdict.standing !== 'good'
        ? { entry, index, name, ...verdict }
        : []
    })
    .slice(0, MOST_LISTED),
)

const watchLegs = (legs: readonly Leg[], title: string, ending: string) =>
  replayLegs(game, legs, { title, ending, hasBestRolls: true })

const show = (entry: Entry) => (isOpen(entry) ? game.show(entry.document) : mendLevel(game, entry))
</script>

<template>
  <div class="whole stack">
    <p v-if="verdicts.status.failure" class="prose failure" role="alert">
      Judging failed: {{ verdicts.status.failure }}
    </p>
    <p v-else class="row verdict" data-testid="whole-verdict">
      <StandingMark :standing="whole.standing" :label="whole.headline" />
      <strong class="prose">{{ capitalize(whole.text) }}.</strong>
    </p>
    <div class="row actions">
      <button
        v-if="whole.win"
        type="button"
        class="button"
        title="Replay a win of every level in turn"
        @click="watchLegs(whole.win, 'A win', 'the game is won')"
      >
        <Play />Watch a Win
      </button>
      <button
        v-if="whole.stranding"
        type="button"
        class="button"
        title="Replay the wins after which the rest is impossible"
        @click="watchLegs(whole.stranding, 'Stranded', 'from here, the rest cannot be won')"
      >
        <Play />Watch It Strand
      </button>
      <button
        v-if="verdicts.isSearchingLonger"
        type="button"
        class="button"
        @click="verdicts.cancel"
      >
        Cancel
      </button>
      <button
        v-else-if="whole.hasDoubt || verdicts.status.failure"
        type="button"
        class="button"
        title="Give the solver eight times as long"
        :disabled="verdicts.status.isBusy"
        @click="verdicts.searchLonger"
      >
        Search Longer
      </button>
    </div>
    <button
      v-for="{ entry, index, name, standing, text } in faults"
      :key="index"
      type="button"
      class="row fault"
      @click="show(entry)"
    >
      <StandingMark :standing :label="`Level ${index + 1}`" />
      <span>
        <bdi>{{ name }}</bdi>: <span class="muted">{{ text }}</span>
      </span>
    </button>
  </div>
</template>

<style scoped>
.whole {
  gap: 6px;
  padding: 8px 12px;
  overflow: auto;
  border-right: 1px solid var(--border);
}
.verdict,
.fault {
  align-items: start;
  text-align: start;
  overflow-wrap: anywhere;
}
.actions {
  flex-wrap: wrap;
}
.actions:empty {
  display: none;
}
.fault:hover {
  text-decoration: underline;
}
.failure {
  color: var(--danger);
}
</style>
