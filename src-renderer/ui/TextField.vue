<script setup lang="ts">
import { useTemplateRef, watchEffect } from 'vue'
import FieldRow from './FieldRow.vue'
import { useDraft } from './use-draft'

/** A way to have a refused value after all. */
export interface Offer {
  label: string
  run(): void
}

/** Emits a finished text that `validate` passes; an error shows beside the field as one types. */
const props = defineProps<{
  label: string
  /** Undefined where several things are edited and they differ. */
  modelValue: string | undefined
  validate?: (text: string) => string | null
  offer?: (text: string) => Offer | null
  hint?: string
  inline?: boolean
  multiline?: boolean
  numeric?: boolean
  placeholder?: string
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

const input = useTemplateRef<HTMLInputElement>('input')
const { shown, attempt, error, isInvalid, enter, discard, onInput, listeners } = useDraft<string>({
  value: () => props.modelValue,
  problem: (text) => props.validate?.(text) ?? null,
  accept: (text) => emit('update:modelValue', text),
})

const offered = () => (error.value ? props.offer?.(attempt.value!) : null)

function takeOffer() {
  const offer = offered()
  discard()
  input.value?.focus()
  offer?.run()
}

watchEffect(() => input.value?.setCustomValidity(isInvalid.value ? error.value! : ''))
defineExpose({ enter })
</script>

<template>
  <FieldRow :label :error :invalid="isInvalid" :hint :inline v-bind="listeners">
    <template #default="control">
      <component
        :is="multiline ? 'textarea' : 'input'"
        ref="input"
        v-bind="control"
        class="input"
        :class="{ numeric }"
        :value="shown ?? ''"
        :placeholder="modelValue === undefined ? 'Mixed' : placeholder"
        :inputmode="numeric ? 'decimal' : undefined"
        spellcheck="false"
        autocomplete="off"
        @input="onInput($event, shown ?? '', (text) => text)"
      />
    </template>
    <template #after>
      <button
        v-if="offered()"
        type="button"
        class="button offer"
        @mousedown.prevent
        @click="takeOffer"
      >
        {{ offered()?.label }}
      </button>
      <slot />
    </template>
  </FieldRow>
</template>

<style scoped>
.offer {
  grid-column: 2;
  justify-self: start;
}
/* Beside the error, which floats under the field. */
.inline .offer {
  position: absolute;
  z-index: 10;
  top: calc(100% + 4px);
  right: calc(100% + 4px);
}
</style>
