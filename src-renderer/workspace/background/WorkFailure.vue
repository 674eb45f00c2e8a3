<script setup lang="ts">
defineProps<{ what: string; reason: string }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <div class="work-failure" role="alert">
    <strong>{{ what }} failed</strong>
    <p class="prose muted">{{ reason }}</p>
    <button type="button" class="button" @click="$emit('retry')">Try Again</button>
  </div>
</template>

<style scoped>
.work-failure {
  display: grid;
  flex: 1;
  gap: 6px;
  place-content: center;
  justify-items: center;
  padding: 0 16px;
}
strong {
  color: var(--danger);
  font-weight: 600;
}
</style>
