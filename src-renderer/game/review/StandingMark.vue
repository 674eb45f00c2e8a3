<script setup lang="ts">
import { Check, CircleHelp, Ellipsis, TriangleAlert, X } from '@lucide/vue'
import type { Standing } from './standing'

defineProps<{ standing?: Standing; label: string }>()

const ICONS = { good: Check, flawed: TriangleAlert, bad: X, open: CircleHelp }
</script>

<template>
  <span class="mark" :class="standing" role="img" :aria-label="label">
    <component :is="standing ? ICONS[standing] : Ellipsis" />
  </span>
</template>

<style scoped>
.mark {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 16px;
  height: 16px;
  border-radius: 50%;
  background: var(--text-muted);
  color: var(--surface);
}
.lucide {
  width: 11px;
  height: 11px;
  stroke-width: 3;
}
.good {
  background: var(--success);
}
.flawed {
  background: var(--warning);
}
.bad {
  background: var(--danger);
}
</style>
