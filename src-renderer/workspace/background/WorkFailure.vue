<script setup lang="ts">
defineProps<{ what: string; reason: string }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <div class="advice" role="alert">
    <strong>{{ what }} failed</strong>
    <p class="prose muted">{{ reason }}</p>
    <button type="button" class="button" @click="$emit('retry')">Try Again</button>
  </div>
</template>

<style scoped>
strong {
  color: var(--danger);
}
</style>
