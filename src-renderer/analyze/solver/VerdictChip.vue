<script setup lang="ts">
import { computed } from 'vue'
import { reviewOf } from '../answers/review'
import { keyHint } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { useLayout } from '../../shell/layout-store'

const { document } = defineProps<{ document: LevelDocument }>()

const checker = reviewOf(document)
const words = computed(() => checker.words)
</script>

<template>
  <button
    type="button"
    class="verdict-chip row"
    :class="[words.tone, { stale: checker.isJudgmentStale }]"
    :title="`${words.detail} Show the solver${keyHint('view.panel.solver')}`"
    :aria-busy="checker.isStale || checker.isSearching"
    data-testid="verdict"
    @click="useLayout().showPanel('dock', 'solver')"
  >
    <component :is="words.icon" />
    {{ words.title }}
  </button>
</template>

<style scoped>
.verdict-chip {
  flex: none;
  gap: 5px;
  height: 20px;
  padding: 0 8px 0 6px;
  border-radius: 10px;
  color: var(--text-muted);
  font-weight: 550;
}
.verdict-chip:hover {
  background: var(--hover);
}
.good {
  color: var(--success);
}
.bad {
  color: var(--danger);
}
.stale {
  color: var(--text-muted);
  transition: color 0.15s 0.3s;
}
</style>
