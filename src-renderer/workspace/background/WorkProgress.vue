<script setup lang="ts">
/** A hairline along the top of the nearest positioned box. */
defineProps<{ label: string; share: number }>()
</script>

<template>
  <div
    class="work-progress"
    role="progressbar"
    :aria-label="label"
    :aria-valuenow="Math.floor(100 * share)"
    :style="{ transform: `scaleX(${Math.max(0.02, share)})` }"
  />
</template>

<style scoped>
.work-progress {
  position: absolute;
  z-index: 1;
  inset: 0 0 auto;
  height: 2px;
  background: var(--accent);
  transform-origin: left;
}
</style>
