<script setup lang="ts">
import TextField from '../../ui/TextField.vue'

/** Words for the player to read. Enter begins a new line; leaving the field, or Ctrl+Enter, finishes. */
defineProps<{ label: string; modelValue: string | undefined }>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()
</script>

<template>
  <TextField
    class="prose"
    :label
    :model-value
    multiline
    @update:model-value="emit('update:modelValue', $event)"
    @keydown.enter.exact.capture.stop
    @keydown.enter.shift.exact.capture.stop
  />
</template>

<style scoped>
.prose :deep(textarea) {
  font-family: inherit;
  letter-spacing: normal;
  word-break: normal;
}
</style>
