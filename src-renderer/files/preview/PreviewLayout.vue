<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { capitalize } from '../../ui/notices'

/** What an import or export would give, beside the choices that decide it. */
defineProps<{ summary?: string; problem?: Error; warnings?: readonly string[]; isBusy: boolean }>()
</script>

<template>
  <div class="layout">
    <div class="stack">
      <div class="preview" :class="{ stale: isBusy }" :aria-busy="isBusy">
        <p v-if="problem" class="problem prose" role="status">{{ problem.message }}</p>
        <slot v-else name="preview" />
      </div>
      <p class="muted figures truncate">{{ isBusy ? 'Working…' : (summary ?? '\u00a0') }}</p>
    </div>
    <div class="choices stack">
      <slot />
      <p
        v-for="warning in isBusy ? [] : warnings"
        :key="warning"
        class="warning prose"
        role="status"
      >
        <TriangleAlert />{{ capitalize(warning) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.layout {
  --preview-height: min(340px, 50vh);
  display: grid;
  grid-template-columns: minmax(0, 1fr) 270px;
  gap: 16px;
}
.preview {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: var(--preview-height);
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
.stale {
  opacity: 0.6;
}
.problem {
  place-self: center;
  padding: 32px;
  text-align: center;
}
.choices {
  --label-width: 46px;
  gap: 12px;
  max-height: calc(var(--preview-height) + 26px);
  padding: 2px;
  overflow-y: auto;
}
.warning {
  display: flex;
  gap: 8px;
}
.warning .lucide {
  color: var(--warning);
}
</style>
