<script setup lang="ts" generic="Value extends string | number">
import FieldRow from './FieldRow.vue'

const { options } = defineProps<{
  label: string
  modelValue: Value | undefined
  options: readonly { value: Value; label: string }[]
  hint?: string
  inline?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>()

function choose(event: Event) {
  emit('update:modelValue', options[(event.target as HTMLSelectElement).selectedIndex].value)
}
</script>

<template>
  <FieldRow v-slot="control" :label :hint :inline>
    <select v-bind="control" class="input" :value="modelValue ?? ''" @change="choose">
      <option v-for="option in options" :key="option.value" :value="option.value">
        {{ option.label }}
      </option>
      <option v-if="modelValue === undefined" value="" disabled>Mixed</option>
    </select>
  </FieldRow>
</template>
