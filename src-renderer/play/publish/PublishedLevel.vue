<script setup lang="ts">
import type { PreparedLevel } from '#core/publish/game-data'
import { counted } from '#core/wording'
import { ArrowUp, CircleCheck, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { capitalize } from '../../ui/notices'

/** `outcome` is undefined while the level is being judged. */
const { outcome } = defineProps<{
  name: string
  outcome?: PreparedLevel | Error
  canMoveUp: boolean
}>()
const isChosen = defineModel<boolean>({ required: true })
defineEmits<{ moveUp: [] }>()

const par = computed(() => (outcome instanceof Error ? undefined : outcome?.par.turns))
const warnings = computed(() =>
  outcome instanceof Error ? [outcome.message] : (outcome?.warnings ?? []),
)
</script>

<template>
  <li>
    <div class="head">
      <label class="checkbox">
        <input v-model="isChosen" type="checkbox" />
        <span class="truncate">{{ name }}</span>
      </label>
      <button
        v-if="canMoveUp"
        type="button"
        class="icon-button"
        title="Play it earlier"
        :aria-label="`Play ${name} earlier`"
        @click="$emit('moveUp')"
      >
        <ArrowUp />
      </button>
    </div>
    <div v-if="isChosen" class="findings" role="status">
      <p v-if="!outcome" class="muted">Finding par…</p>
      <p v-if="par !== undefined" class="muted">
        <CircleCheck class="good" />Par is {{ counted(par, 'turn') }}
      </p>
      <p v-for="warning in warnings" :key="warning">
        <TriangleAlert class="bad" />{{ capitalize(warning) }}
      </p>
    </div>
  </li>
</template>

<style scoped>
.head {
  display: flex;
  align-items: center;
  min-height: var(--control-height);
}
label {
  flex: 1;
  min-width: 0;
}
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
