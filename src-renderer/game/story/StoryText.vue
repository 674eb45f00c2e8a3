<script setup lang="ts">
import { useId } from 'vue'
import { capitalize } from '#core/wording'
import { useDraft } from '../../ui/use-draft'

/** A text that is typed where, and as, the player will see it. It grows with what it holds. */
const props = defineProps<{
  label: string
  modelValue: string
  placeholder: string
  validate: (text: string) => string | null
  /** Enter makes a new line, and does not finish it. */
  multiline?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

const id = useId()
const { shown, error, isInvalid, onInput, listeners } = useDraft<string>({
  value: () => props.modelValue,
  problem: (text) => props.validate(text),
  accept: (text) => emit('update:modelValue', text),
})

const typedFrom = (text: string) => (props.multiline ? text : text.replaceAll('\n', ' '))

function onKeydown(event: KeyboardEvent) {
  const isEnter = event.key === 'Enter' && !event.isComposing
  if (isEnter && props.multiline && !event.ctrlKey && !event.metaKey) return
  listeners.onKeydown(event)
  if (isEnter) event.preventDefault()
}
</script>

<template>
  <div class="story-text" v-bind="{ ...listeners, onKeydown }">
    <span class="sizer" aria-hidden="true">{{ shown || placeholder }}&nbsp;</span>
    <textarea
      rows="1"
      dir="auto"
      :value="shown"
      :placeholder
      :aria-label="label"
      :aria-invalid="isInvalid"
      :aria-describedby="error ? id : undefined"
      @input="onInput($event, shown ?? '', typedFrom)"
    />
    <p v-if="error" :id role="alert">{{ capitalize(error) }}</p>
  </div>
</template>

<style scoped>
.story-text {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.sizer,
textarea {
  grid-area: 1 / 1;
  padding: 4px 8px;
  border: 1px dashed #ffffff40;
  border-radius: var(--radius);
  text-align: inherit;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.sizer {
  visibility: hidden;
}
textarea {
  overflow: hidden;
  background: none;
  resize: none;
}
textarea::placeholder {
  color: #a3abbc;
}
p {
  color: #ff8e96;
  font-size: 12px;
  font-weight: 400;
}
</style>
