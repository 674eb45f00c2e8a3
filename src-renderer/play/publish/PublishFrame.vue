<script setup lang="ts">
import type { PreparedLevel } from '#core/publish/game-data'
import { computed } from 'vue'
import AppDialog from '../../ui/AppDialog.vue'

/** It can be submitted once all `count` levels are prepared. */
const { prepared, count } = defineProps<{ prepared: readonly PreparedLevel[]; count: number }>()
defineEmits<{ submit: [isZip: boolean]; cancel: [] }>()

const isReady = computed(() => count > 0 && prepared.length === count)
const isDoubtful = computed(() => prepared.some(({ winnable }) => winnable !== 'yes'))
</script>

<template>
  <AppDialog
    title="Publish"
    :submit-label="isDoubtful ? 'Publish Anyway…' : 'Publish…'"
    :submit-disabled="!isReady"
    :width="780"
    @submit="$emit('submit', false)"
    @cancel="$emit('cancel')"
  >
    <slot />
    <template #actions>
      <button
        type="button"
        class="button"
        title="Upload it there as an HTML project"
        :disabled="!isReady"
        @click="$emit('submit', true)"
      >
        Zip for itch.io…
      </button>
    </template>
  </AppDialog>
</template>
