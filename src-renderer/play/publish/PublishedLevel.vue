<script setup lang="ts">
import type { PreparedLevel } from '#core/publish/game-data'
import { ArrowUp } from '@lucide/vue'
import LevelFindings from './LevelFindings.vue'

/** `outcome` is undefined while the level is being judged. */
defineProps<{
  name: string
  outcome?: PreparedLevel | Error
  canMoveUp: boolean
}>()
const isChosen = defineModel<boolean>({ required: true })
defineEmits<{ moveUp: [] }>()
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
    <LevelFindings v-if="isChosen" :outcome />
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
</style>
