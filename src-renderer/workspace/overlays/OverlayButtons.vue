<script setup lang="ts">
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { OverlayKind } from './overlay'

/** Buttons that each show an overlay, or hide it again. */
defineProps<{ kinds: readonly OverlayKind[] }>()
</script>

<template>
  <div class="overlay-buttons row" role="group" aria-label="Overlay">
    <CommandButton v-for="{ id } in kinds" :key="id" :command="`overlay.${id}`" labeled />
  </div>
</template>

<style scoped>
.overlay-buttons {
  gap: 2px;
}
.button {
  gap: 5px;
  padding: 0 7px;
  border-color: transparent;
}
.button[aria-pressed='false'] {
  background-color: transparent;
  color: var(--text-muted);
}
.button :deep(.lucide) {
  width: 14px;
  height: 14px;
}
</style>
