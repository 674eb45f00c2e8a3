<script setup lang="ts">
import type { Estimate } from '#core/simulation/batch/estimates'
import { computed } from 'vue'
import { differsClearly, type Before } from '../baseline/baseline'
import { formatChange, type Unit } from '../wording'

/** How far a figure has moved from the baseline. It takes no side: harder may be what is wanted. */
const { before, after, unit } = defineProps<{ before: Before; after: Estimate; unit: Unit }>()

const isClear = computed(() => differsClearly(before, after))
const mark = computed(() => {
  const isNoChange = before.change?.verdict === 'same' || (before.isOfOtherSeeds && !isClear.value)
  return isNoChange ? '' : formatChange(before.mean, after.mean, unit)
})
const title = computed(() => {
  const change = `${unit.value(before.mean)} → ${unit.value(after.mean)}`
  return isClear.value ? change : `${change}, which may be chance`
})
</script>

<template>
  <span v-if="mark" class="change" :class="{ clear: isClear }" :title>
    {{ mark }}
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
