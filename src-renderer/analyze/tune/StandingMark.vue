<script setup lang="ts">
import { isShare } from '#core/level/target'
import { formatMeasure, toleranceOf, type Standing } from '#core/tune/standing'
import { Check, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { AMOUNT, describeInterval, SHARE } from '../balance/wording'

const { standing } = defineProps<{ standing: Standing; worded?: boolean }>()

const title = computed(() => {
  const { measure, value, estimate } = standing
  const [wanted, margin] = [value, toleranceOf(standing)].map((one) => formatMeasure(measure, one))
  const interval =
    measure === 'par'
      ? 'It is proven.'
      : describeInterval(estimate, isShare(measure) ? SHARE : AMOUNT)
  return `Wanted: ${wanted} ± ${margin}. ${interval}`
})
</script>

<template>
  <span class="standing figures" :class="{ met: standing.isMet }" :title data-testid="standing">
    <component :is="standing.isMet ? Check : TriangleAlert" />
    {{ formatMeasure(standing.measure, standing.estimate.mean) }}
    <span :class="worded ? 'word' : 'visually-hidden'">{{
      standing.isMet ? 'met' : 'missed'
    }}</span>
  </span>
</template>

<style scoped>
.standing {
  position: relative;
  display: inline-flex;
  gap: 3px;
  align-items: center;
  white-space: nowrap;
}
.lucide {
  flex: none;
  width: 13px;
  height: 13px;
}
.lucide,
.word {
  color: var(--warning);
}
.met :is(.lucide, .word) {
  color: var(--success);
}
.word {
  font-size: 11.5px;
}
/* Without it, "1% missed" reads as the size of the miss. */
.word::before {
  content: '· ';
}
</style>
