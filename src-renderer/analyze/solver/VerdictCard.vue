<script setup lang="ts">
import { at, doorAt } from '#core/analysis/phrases'
import { thingsAt } from '#core/level/thing-index'
import { counted } from '#core/wording'
import { Crosshair, Play } from '@lucide/vue'
import { computed } from 'vue'
import { reviewOf } from '../answers/review'
import { playSoftLock, showPlace } from '../answers/show-place'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { solverOf } from './solver-state'
import { verdictWords } from './verdict-words'

const { document } = defineProps<{ document: LevelDocument }>()

const checker = reviewOf(document)
const solver = solverOf(document)
const words = computed(() => verdictWords(document))
const judgment = computed(() => checker.review?.judgment)

/** The solver's own search may have been the longer one. */
const softLock = computed(() => {
  const verdict = judgment.value?.verdict
  if (verdict?.aim !== 'escape' || verdict.winnable === 'no') return null
  if (verdict.softLock !== 'unknown' || solver.isStale) return verdict.softLock
  const { softLock, unproven } = solver.solution!
  return softLock ?? (unproven.includes('softLock') ? 'unknown' : 'none')
})

const softLockWords = computed(() => {
  if (softLock.value === 'none')
    return 'No soft lock: no door or portal can leave a player without a way out.'
  if (softLock.value === 'unknown') return 'No soft lock has been found, but one is not ruled out.'
  if (!softLock.value) return ''
  const { place, script } = softLock.value
  const [door] = thingsAt(document.level.doors, place.x, place.y)
  const gate = door ? doorAt(door) : `the portal ${at(place)}`
  return `But after ${counted(script.length, 'move')} that end at ${gate}, no exit can be reached any more.`
})
</script>

<template>
  <div class="verdict-card" :class="[words.tone, { stale: checker.review && checker.isStale }]">
    <component :is="words.icon" class="sign" />
    <div class="stack">
      <div class="stack" role="status" aria-label="Verdict">
        <h2>{{ words.title }}</h2>
        <p>{{ words.detail }}</p>
        <p v-if="softLockWords" :class="{ muted: softLock === 'none' }">{{ softLockWords }}</p>
      </div>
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
  padding: 14px 16px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.good {
  --tone: var(--success);
}
.bad {
  --tone: var(--danger);
}
.stale {
  opacity: 0.45;
  transition: opacity 0.15s 0.3s;
}
.sign {
  width: 26px;
  height: 26px;
  color: var(--tone);
}
h2 {
  color: var(--tone);
  font-size: 17px;
  font-weight: 650;
  line-height: 26px;
}
</style>
