<script setup lang="ts">
import { useId } from 'vue'
import { capitalize } from '#core/wording'

/** A label, a control and its error. `inline` suits a toolbar; otherwise rows line up as a form. */
defineProps<{
  label: string
  error?: string | null
  /** Whether the control holds the wrong value, and has not gone back to a good one. */
  invalid?: boolean
  hint?: string
  inline?: boolean
}>()
const id = useId()
</script>

<template>
  <div class="field" :class="{ inline }">
    <label :for="id">{{ label }}</label>
    <!-- As an object, since Vue would turn the names of slot props into camel case. -->
    <slot
      v-bind="{
        id,
        'aria-invalid': !!invalid,
        'aria-describedby': error || hint ? `${id}-note` : undefined,
      }"
    />
    <p v-if="error" :id="`${id}-note`" class="field-error" role="alert">{{ capitalize(error) }}</p>
    <p v-else-if="hint" :id="`${id}-note`" class="field-hint">{{ hint }}</p>
    <slot name="after" />
  </div>
</template>

<style scoped>
/* In a toolbar the error floats over other things, so it goes once it has been read. */
.inline:not(:focus-within) .field-error {
  animation: vanish 0s 4s forwards;
  pointer-events: none;
}
@keyframes vanish {
  to {
    visibility: hidden;
  }
}
</style>
