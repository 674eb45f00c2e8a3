<script setup lang="ts">
import { shownTasks } from './tasks'
</script>

<template>
  <div class="tasks stack" aria-live="polite">
    <div v-for="(task, index) in shownTasks" :key="index" class="task row">
      <span class="truncate">{{ task.label }}…</span>
      <progress :aria-label="task.label" :value.attr="task.share" />
      <button class="button" title="Cancel" @click="task.cancel()">Cancel</button>
    </div>
  </div>
</template>

<style scoped>
.tasks {
  position: fixed;
  z-index: 30;
  /* Clear of the run's buttons. */
  bottom: 76px;
  left: 50%;
  max-width: 80vw;
  translate: -50%;
}
.task {
  gap: 12px;
  padding: 8px 8px 8px 14px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--surface-raised);
  box-shadow: var(--shadow);
}
progress {
  flex: none;
  width: 160px;
}
</style>
