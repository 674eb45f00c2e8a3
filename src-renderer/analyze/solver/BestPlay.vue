<script setup lang="ts">
import { SOLVER_SEED } from '#core/analysis/solver/replay'
import { movesByChance, rolls } from '#core/mechanics/monster'
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { reviewOf } from '../answers/review'
import WorkFailure from '../../workspace/background/WorkFailure.vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { solverOf } from './solver-state'
import { waysOf } from './ways'

const { document } = defineProps<{ document: LevelDocument }>()

const solver = solverOf(document)
const hero = computed(() => document.level.heroes.at(solver.hero))
const checker = reviewOf(document)
const isTrapped = computed(() => {
  const verdict = checker.isJudgmentStale ? undefined : checker.judgment?.verdict
  return verdict?.aim === 'escape' && verdict.winnable === 'no'
})
const ways = computed(() =>
  solver.solution ? waysOf(solver.solution, document.level, isTrapped.value) : [],
)

const terms = computed(() => {
  const { monsters } = document.level
  return [
    'alone',
    'no turn limit',
    ...(monsters.some(rolls) ? ['the worst rolls'] : []),
    ...(monsters.some(movesByChance) ? [`seed ${SOLVER_SEED}`] : []),
  ].join(', ')
})
const isOpen = computed(() => !solver.isSettled && !isTrapped.value)
</script>

<template>
  <div class="best-play">
    <div class="top row">
      <h2 class="truncate">{{ hero ? `Best play for ${hero.name}` : 'Best play' }}</h2>
      <span class="terms spacer truncate muted" :title="terms">{{ hero ? terms : '' }}</span>
      <template v-if="hero && solver.status.isBusy && isOpen">
        <span class="muted">Searching…</span>
        <button type="button" class="button" title="Keep the best so far" @click="solver.stop">
          Cancel
        </button>
      </template>
      <CommandButton v-else-if="hero && isOpen" command="solver.solve">Search Longer</CommandButton>
    </div>
    <WorkFailure
      v-if="solver.status.failure"
      what="The search"
      :reason="solver.status.failure"
      @retry="solver.searchLonger"
    />
    <p v-else-if="!hero" class="muted">Place a hero to solve the level for it.</p>
    <template v-else>
      <div
        v-for="way in ways"
        :key="way.title"
        class="way row"
        :class="{ outdated: solver.isStale }"
        role="group"
        :aria-label="way.title"
      >
        <span class="title muted">{{ way.title }}</span>
        <span class="outcome spacer truncate figures" :title="way.outcome">{{ way.outcome }}</span>
        <span :class="way.standing === 'proven' ? 'proven' : 'caveat'">
          {{ way.standing }}
        </span>
        <button
          type="button"
          class="button"
          title="Play it on the timeline"
          :disabled="way.script === undefined || solver.isStale"
          @click="solver.play(way.script!, way.title)"
        >
          <Play /> Watch
        </button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.best-play {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 6px 12px 6px 16px;
  overflow-y: auto;
}
.top {
  flex: none;
  min-height: 28px;
}
h2 {
  font-weight: 600;
}
.terms {
  flex-basis: 0;
  font-size: 12px;
}
.way {
  flex: none;
  gap: 10px;
  min-height: 34px;
  padding: 0 4px 0 10px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  white-space: nowrap;
}
.title {
  flex: 0 0 96px;
}
.outcome {
  font-weight: 550;
}
.proven {
  color: var(--success);
}
.caveat {
  color: var(--warning);
}
</style>
