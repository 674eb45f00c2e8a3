<script setup lang="ts">
import { CircleCheck, CircleX, TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import WorkFailure from '../background/WorkFailure.vue'
import { useCanvas } from '../canvas/canvas-store'
import type { LevelDocument } from '../documents/level-document'
import VirtualList from '../ui/VirtualList.vue'
import { problemsOf } from './problems'

const { document } = defineProps<{ document: LevelDocument }>()

const ICONS = { error: CircleX, warning: TriangleAlert }

const checker = problemsOf(document)
const problems = computed(() => checker.last?.answer ?? [])

/** By its message, so that the mark stays on a problem while others come and go. */
const picked = ref('')
const current = computed(() => problems.value.findIndex(({ message }) => message === picked.value))

/** A message that starts with a name keeps the name's own case. */
const sentence = (message: string) =>
  message.replace(/^(no hero|the level) /, (start) => start[0].toUpperCase() + start.slice(1))

function show(index: number): void {
  const { message, place } = problems.value[index]
  picked.value = message
  if (place) useCanvas().showCell(document, place)
}
</script>

<template>
  <div class="problem-list" :class="{ stale: checker.last && checker.isStale }">
    <WorkFailure
      v-if="checker.status.failure"
      what="The check"
      :reason="checker.status.failure"
      @retry="checker.retry"
    />
    <VirtualList
      v-else-if="problems.length > 0"
      v-slot="{ index }"
      label="Problems"
      :count="problems.length"
      :current
      :is-selected="(index) => index === current"
      @pick="show"
    >
      <component :is="ICONS[problems[index].severity]" :class="problems[index].severity" />
      <span class="visually-hidden">{{ problems[index].severity }}:</span>
      <span class="truncate" :title="problems[index].message">
        {{ sentence(problems[index].message) }}
      </span>
    </VirtualList>
    <p v-else-if="checker.last" class="empty row">
      <CircleCheck class="fine" /> No problems: everything in the level can be reached.
    </p>
    <p v-else class="empty">Checking the level…</p>
  </div>
</template>

<style scoped>
.problem-list {
  display: flex;
  flex-direction: column;
  padding: 4px 2px;
}
.stale {
  opacity: 0.45;
  transition: opacity 0.15s 0.3s;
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
.fine {
  color: var(--success);
}
</style>
