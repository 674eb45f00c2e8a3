<script setup lang="ts">
import type { Problem } from '#core/analysis/check'
import { CircleCheck, CircleX, Play, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import WorkFailure from '../../workspace/background/WorkFailure.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import VirtualList from '../../ui/VirtualList.vue'
import JudgedAs from './JudgedAs.vue'
import { reviewOf } from './review'
import { sentence } from './sentence'
import { playProblem, showPlace } from './show-place'

const { document } = defineProps<{ document: LevelDocument }>()

const ICONS = { error: CircleX, warning: TriangleAlert }

const checker = reviewOf(document)
const problems = computed(() => checker.problems)

/** By its message, so that the mark stays on a problem while others come and go. */
const picked = ref('')
const current = computed(() => problems.value.findIndex(({ message }) => message === picked.value))

const wordsOf = ({ message, reason }: Problem): string =>
  sentence(reason ? `${message}: ${reason.message}` : message)

/** The arrow keys only point at a problem: to play its script takes a click, or Enter. */
function show(index: number, isPressed: boolean): void {
  if (index < 0) return
  const { message, place, reason, script } = problems.value[index]
  picked.value = message
  if (!place || checker.isStale) return
  if (script && isPressed) playProblem(document, problems.value[index])
  else showPlace(document, reason?.place ?? place)
}
</script>

<template>
  <div class="problem-list" :class="{ outdated: checker.review && checker.isStale }">
    <JudgedAs class="terms" :document />
    <WorkFailure
      v-if="checker.failure"
      what="The check"
      :reason="checker.failure"
      @retry="checker.retry"
    />
    <VirtualList
      v-else-if="problems.length > 0"
      v-slot="{ index }"
      label="Problems"
      :count="problems.length"
      :current
      @pick="(index, event) => show(index, event.type === 'click')"
      @keydown.enter="show(current, true)"
    >
      <component :is="ICONS[problems[index].severity]" :class="problems[index].severity" />
      <span class="visually-hidden">{{ problems[index].severity }}:</span>
      <span class="truncate" :title="wordsOf(problems[index])">
        {{ wordsOf(problems[index]) }}
      </span>
      <span v-if="problems[index].script" class="watch row"><Play /> Watch</span>
    </VirtualList>
    <p v-else-if="checker.review && !checker.isSearching" class="empty row">
      <CircleCheck class="fine" /> No problems were found.
    </p>
    <p v-else class="empty">Checking the level…</p>
  </div>
</template>

<style scoped>
.problem-list {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  padding: 4px 2px;
}
.terms {
  padding: 2px 10px 4px;
}
.empty {
  margin: auto;
}
.error {
  color: var(--danger);
}
.warning {
  color: var(--warning);
}
.watch {
  flex: none;
  gap: 4px;
  color: var(--accent-text);
}
.fine {
  color: var(--success);
}
</style>
