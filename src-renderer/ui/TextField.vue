<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import FieldRow from './FieldRow.vue'

/** Emits as one types, but only what `validate` passes; an error shows beside the field. */
const props = defineProps<{
  label: string
  /** Undefined where several things are edited and they differ. */
  modelValue: string | undefined
  validate?: (text: string) => string | null
  hint?: string
  inline?: boolean
  multiline?: boolean
  numeric?: boolean
  placeholder?: string
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

const input = useTemplateRef<HTMLInputElement>('input')
/** What was typed, for as long as it may differ from the value. */
const draft = ref<string | null>(null)
const error = computed(() => (draft.value === null ? null : props.validate?.(draft.value)))
const valueAtFocus = ref<string>()

function type(text: string) {
  draft.value = text
  if (!error.value) emit('update:modelValue', text)
  // "150" passes through "15", which the user never meant.
  else restore()
}

function restore() {
  if (valueAtFocus.value === undefined || valueAtFocus.value === props.modelValue) return
  emit('update:modelValue', valueAtFocus.value)
}

function leave() {
  if (!error.value) draft.value = null
}

function discard(event: KeyboardEvent) {
  if (!error.value) return
  // This Escape must not also close a dialog, or run a command.
  event.preventDefault()
  draft.value = null
}

watch(
  () => props.modelValue,
  () => input.value !== document.activeElement && (draft.value = null),
)
watchEffect(() => input.value?.setCustomValidity(error.value ?? ''))
defineExpose({ type })
</script>

<template>
  <FieldRow v-slot="control" :label :error :hint :inline>
    <component
      :is="multiline ? 'textarea' : 'input'"
      ref="input"
      v-bind="control"
      class="input"
      :class="{ numeric }"
      :value="draft ?? modelValue ?? ''"
      :placeholder="modelValue === undefined ? 'Mixed' : placeholder"
      :inputmode="numeric ? 'decimal' : undefined"
      spellcheck="false"
      autocomplete="off"
      @input="type($event.target.value)"
      @focus="valueAtFocus = modelValue"
      @blur="leave"
      @keydown.esc="discard"
    />
  </FieldRow>
</template>
