<script setup lang="ts">
import { formatCount } from '#core/limits'
import { counted, listed } from '#core/wording'
import { computed } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { reviewOf } from '../answers/review'
import { formatShare } from '../balance/wording'
import { studyOf } from './study-state'

const { document } = defineProps<{ document: LevelDocument }>()

const MOST_NAMED = 20

const study = studyOf(document)
const isWinnable = computed(() => reviewOf(document).judgment?.verdict.winnable === 'yes')

const notes = computed(() => {
  const { last, status } = study.live
  if (!last || status.failure) {
    const words = status.failure ? `The search failed: ${status.failure}` : '…'
    return { 'Already lost': words, 'Not needed': words }
  }
  const { states, needless, undecided } = last.answer
  const names = needless.slice(0, MOST_NAMED).map(({ name }) => name)
  if (needless.length > MOST_NAMED) names.push(`${formatCount(needless.length - MOST_NAMED)} more`)
  const doubt = undecided.length > 0 && `not known of ${counted(undecided.length, 'thing')}`
  return {
    'Already lost': states
      ? `${formatShare(states.lost / (states.all || 1))} of ${counted(states.all, 'reachable position')}`
      : 'not known: there are too many positions to count',
    'Not needed':
      [listed(names), doubt].filter(Boolean).join('; ') || 'nothing: every win uses it all',
  }
})
</script>

<template>
  <dl
    v-if="study.isInPanel && isWinnable"
    :class="{ outdated: study.live.isStale }"
    data-testid="study"
  >
    <template v-for="(words, title) in notes" :key="title">
      <dt class="muted">{{ title }}</dt>
      <dd class="truncate figures" :title="words">{{ words }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 2px 10px;
  margin: 0;
}
dd {
  margin: 0;
}
</style>
