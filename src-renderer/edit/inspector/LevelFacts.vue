<script setup lang="ts">
import type { LevelFacts } from '#core/analysis/facts'
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'
import { computed } from 'vue'
import { liveAnswer } from '../../analyze/answers/live-answer'
import type { LevelDocument } from '../../workspace/documents/level-document'

const { document } = defineProps<{ document: LevelDocument }>()

const answer = liveAnswer(
  document,
  () => 'facts',
  (jobs) => jobs.facts(),
)

function solutionOf({ solution }: LevelFacts): string {
  if (typeof solution === 'string') return solution
  return `${solution.bound === 'exactly' ? '' : `${solution.bound} `}${counted(solution.steps, 'step')}`
}

const damageOf = ({ damage: { least, most } }: LevelFacts) =>
  least === most ? formatCount(most) : `${formatCount(least)} to ${formatCount(most)}`

const ROWS: [label: string, title: string, value: (facts: LevelFacts) => string][] = [
  [
    'Solution',
    "The first hero's shortest way to an exit, fetching keys and ignoring harm",
    solutionOf,
  ],
  ['Dead ends', 'Open cells with one open neighbor', ({ deadEnds }) => formatCount(deadEnds)],
  ['Junctions', 'Open cells with three or four', ({ junctions }) => formatCount(junctions)],
  ['Total damage', 'One strike of each monster and trap', damageOf],
  ['Total gold', 'All the gold on the level', ({ gold }) => formatCount(gold)],
]
const facts = computed(() => answer.last?.answer)
</script>

<template>
  <section class="stack facts" aria-label="Facts" :aria-busy="answer.isStale">
    <h2 class="heading">Facts</h2>
    <p v-if="answer.status.failure" class="field-error">{{ answer.status.failure }}</p>
    <dl v-else :class="{ muted: answer.isStale }">
      <div v-for="[label, title, value] in ROWS" :key="label" class="row" :title>
        <dt class="muted spacer">{{ label }}</dt>
        <dd class="figures">{{ facts ? value(facts) : '…' }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.facts {
  gap: 4px;
  margin-top: 6px;
}
dl,
dd {
  margin: 0;
}
dl {
  display: grid;
  gap: 2px;
}
</style>
