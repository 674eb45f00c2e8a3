<script setup lang="ts">
import { computed } from 'vue'
import { shownNotices } from '../../ui/notices'
import { shownTasks } from './tasks'

// For a dialog that stays open while it saves: the window's own tasks and notices lie behind it.

const earlier = new Set<object>([...shownNotices.value, ...shownTasks])
const isNew = (it: object) => !earlier.has(it)
const task = computed(() => [...shownTasks].findLast(isNew))
const notice = computed(() => shownNotices.value.findLast(isNew))
</script>

<template>
  <div class="work row" aria-live="polite">
    <template v-if="task">
      <progress :aria-label="task.label" :value.attr="task.share" />
      <button type="button" class="button" :title="`Stop: ${task.label}`" @click="task.cancel()">
        Stop
      </button>
    </template>
    <p v-else-if="notice" :class="notice.tone ?? 'muted'">{{ notice.message }}</p>
  </div>
</template>

<style scoped>
.work {
  min-width: 0;
  overflow-wrap: anywhere;
}
progress {
  width: 120px;
}
p {
  max-height: 54px;
  overflow-y: auto;
}
.warning {
  color: var(--warning);
}
.error {
  color: var(--danger);
}
</style>
