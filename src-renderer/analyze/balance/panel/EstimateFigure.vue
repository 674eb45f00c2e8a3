<script setup lang="ts">
import type { Estimate } from '#core/simulation/batch/estimates'
import { describeInterval, formatMargin, type Unit } from '../wording'
import ChangeMark from './ChangeMark.vue'

defineProps<{ estimate: Estimate; before?: Estimate; unit: Unit }>()
</script>

<template>
  <span class="estimate">
    <span :title="describeInterval(estimate, unit)">
      {{ unit.value(estimate.mean) }}
      <small class="muted">{{ formatMargin(estimate, unit) }}</small>
    </span>
    <ChangeMark v-if="before" :before :after="estimate" :unit />
  </span>
</template>

<style scoped>
.estimate {
  display: flex;
  column-gap: 8px;
  align-items: baseline;
  font-weight: 550;
  white-space: nowrap;
}
small {
  font-size: 10.5px;
  font-weight: 400;
}
</style>
