<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { capitalize } from '#core/wording'

/** What an import or export would give, beside the choices that decide it. */
defineProps<{ summary?: string; problem?: Error; warnings?: readonly string[]; isBusy: boolean }>()
</script>

<template>
  <div class="layout">
    <div class="result">
      <div class="preview" :class="{ stale: isBusy }" :aria-busy="isBusy">
        <p v-if="problem" class="problem prose" role="status">{{ problem.message }}</p>
        <slot v-else name="preview" />
      </div>
      <p class="muted figures truncate summary">
        {{ isBusy ? 'Working…' : (summary ?? '\u00a0') }}
      </p>
      <div
        v-if="warnings?.length"
        class="warnings"
        :class="{ stale: isBusy }"
        tabindex="0"
        role="group"
        aria-label="Notes"
      >
        <p v-for="warning in warnings" :key="warning" class="warning prose" role="status">
          <TriangleAlert />{{ capitalize(warning) }}
        </p>
      </div>
    </div>
    <div class="choices stack"><slot /></div>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 290px;
  grid-template-rows: min(460px, 100vh - 215px);
  gap: 16px;
}
.result {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
}
.preview {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  flex: 1;
  min-height: 0;
  border-radius: var(--radius);
  background: var(--surface-sunken);
}
.summary {
  flex: none;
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
  --label-width: 56px;
  gap: 12px;
  padding: 2px;
  overflow-y: auto;
}
.warnings {
  display: grid;
  flex: none;
  gap: 4px;
  max-height: 30%;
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
