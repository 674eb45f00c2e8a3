<script setup lang="ts">
import type { PreparedLevel } from '#core/publish/game-data'
import { capitalize, counted } from '#core/wording'
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'

/** `outcome` is undefined while the level is being judged. */
const { outcome } = defineProps<{ outcome?: PreparedLevel | Error }>()

const par = computed(() => (outcome instanceof Error ? undefined : outcome?.par.turns))
const warnings = computed(() =>
  outcome instanceof Error ? [outcome.message] : (outcome?.warnings ?? []),
)
</script>

<template>
  <div class="findings" role="status">
    <p v-if="!outcome" class="muted">Finding par…</p>
    <p v-if="par !== undefined" class="muted">
      <CircleCheck class="good" />Par is {{ counted(par, 'turn') }}
    </p>
    <p v-for="warning in warnings" :key="warning">
      <TriangleAlert class="bad" />{{ capitalize(warning) }}
    </p>
  </div>
</template>

<style scoped>
.findings p {
  display: flex;
  gap: 6px;
  margin: 0 0 4px 22px;
  overflow-wrap: anywhere;
}
.good {
  color: var(--success);
}
.bad {
  color: var(--warning);
}
</style>
