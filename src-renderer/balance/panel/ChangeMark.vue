<script setup lang="ts">
import type { Estimate } from '#core/simulation/batch/estimates'
import { computed } from 'vue'
import { differsClearly } from '../baseline'
import type { Unit } from '../wording'

/** How far a figure has moved from the baseline. It takes no side: harder may be what is wanted. */
const { before, after, unit } = defineProps<{ before: Estimate; after: Estimate; unit: Unit }>()

const size = computed(() => unit.difference(Math.abs(after.mean - before.mean)))
const isClear = computed(() => differsClearly(before, after))
const title = computed(() => {
  const change = `${unit.value(before.mean)} → ${unit.value(after.mean)}`
  return isClear.value ? change : `${change}, which may be chance`
})
</script>

<template>
  <span v-if="size !== '0'" class="change" :class="{ clear: isClear }" :title>
    {{ after.mean > before.mean ? '▲' : '▼' }} {{ size }}
  </span>
</template>

<style scoped>
.change {
  color: var(--text-muted);
  font-size: 11px;
  font-weight: 400;
  white-space: nowrap;
}
.clear {
  color: var(--accent-text);
  font-weight: 600;
}
</style>
