<script setup lang="ts">
import { describeOdds } from '#core/analysis/solver/describe-odds'
import { hasChance } from '#core/mechanics/monster'
import { Crosshair, Play } from '@lucide/vue'
import { computed } from 'vue'
import JudgedAs from '../answers/JudgedAs.vue'
import { reviewOf } from '../answers/review'
import { playSoftLock, showPlace } from '../answers/show-place'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { softLockWords } from './soft-lock-words'
import { solverOf } from './solver-state'
import StudyNotes from './StudyNotes.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const checker = reviewOf(document)
const solver = solverOf(document)
const words = computed(() => checker.words)
const judgment = computed(() => checker.judgment)

/** The solver's own search may have been the longer one. */
const softLock = computed(() => {
  const verdict = judgment.value?.verdict
  if (verdict?.aim !== 'escape' || verdict.winnable === 'no') return null
  if (verdict.softLock !== 'unknown' || solver.isStale) return verdict.softLock
  const { softLock, unproven } = solver.solution!
  return softLock ?? (unproven.includes('softLock') ? 'unknown' : 'none')
})

const odds = computed(() => {
  const { aim, winnable } = judgment.value?.verdict ?? {}
  return aim && winnable !== 'no' && document.level.monsters.some(hasChance)
    ? solver.solution?.odds
    : undefined
})
</script>

<template>
  <div
    class="verdict-card"
    :class="[words.tone, { outdated: judgment && checker.isJudgmentStale }]"
  >
    <component :is="words.icon" class="sign" />
    <div class="stack">
      <div class="stack" role="status" aria-label="Verdict">
        <h2>{{ words.title }}</h2>
        <JudgedAs :document />
        <p>{{ words.detail }}</p>
        <p v-if="judgment && softLock" :class="{ muted: softLock === 'none' }">
          {{ softLockWords(document.level, judgment.hero, { ...judgment.verdict, softLock }) }}
        </p>
      </div>
      <p
        v-if="odds"
        :class="{ outdated: solver.isStale && !checker.isJudgmentStale }"
        title="One who sees everything, has no turn limit, and chooses anew after each roll"
        data-testid="perfect-odds"
      >
        A perfect player <strong>{{ describeOdds(odds) }}</strong>.
      </p>
      <StudyNotes :document />
      <div class="row">
        <button
          v-if="judgment?.reason?.place"
          type="button"
          class="button"
          title="Show the place on the level"
          :disabled="checker.isStale"
          @click="showPlace(document, judgment.reason.place)"
        >
          <Crosshair /> Show Where
        </button>
        <button
          v-if="softLock && typeof softLock === 'object'"
          type="button"
          class="button"
          title="Play the moves that lose, and mark where"
          :disabled="checker.isStale"
          @click="playSoftLock(document, judgment!.hero, softLock)"
        >
          <Play /> Watch the Soft Lock
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.verdict-card {
  --tone: var(--text-muted);
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 12px;
  align-content: start;
  padding: 8px 16px 4px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.good {
  --tone: var(--success);
}
.bad {
  --tone: var(--danger);
}
.sign {
  width: 26px;
  height: 26px;
  color: var(--tone);
}
.stack {
  gap: 4px;
}
.row:empty {
  display: none;
}
h2 {
  color: var(--tone);
  font-size: 17px;
  font-weight: 650;
  line-height: 26px;
}
</style>
