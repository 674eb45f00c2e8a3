<script setup lang="ts">
import { describeRange, numberProblem, wholeNumberProblem, type Range } from '#core/limits'
import { clamp } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { parseNumber } from './parse-number'
import TextField, { type Offer } from './TextField.vue'

/** A number within `range`. The up and down arrows step it, by ten steps with Shift. */
const { step = 1, ...props } = defineProps<{
  label: string
  modelValue: number | null | undefined
  range: Range
  /** Below 1, it also allows fractions. */
  step?: number
  /** Lets it be left empty, which emits `clear`, and says what that means. */
  none?: string
  validate?: (value: number) => string | null
  offer?: (value: number) => Offer | null
}>()
const emit = defineEmits<{ 'update:modelValue': [value: number]; clear: [] }>()
const field = useTemplateRef('field')

const parse = (text: string) => parseNumber(text, { fractions: step < 1 })

const isNone = (text: string) => props.none !== undefined && text.trim() === ''
const accept = (text: string) =>
  isNone(text) ? emit('clear') : emit('update:modelValue', parse(text))

function problem(text: string): string | null {
  if (isNone(text)) return null
  const value = parse(text)
  if (Number.isNaN(value)) return `Enter a number, ${describeRange(props.range)}`
  const check = step < 1 ? numberProblem : wholeNumberProblem
  return check(props.label, value, props.range) ?? props.validate?.(value) ?? null
}

function nudge(event: KeyboardEvent, direction: number) {
  const { min, max } = props.range
  const shown = parse((event.target as HTMLInputElement).value)
  const from = Number.isNaN(shown) ? props.modelValue : shown
  // Mixed values have no one number to step from.
  if (from === undefined) return
  const value = from === null ? min : from + direction * step * (event.shiftKey ? 10 : 1)
  field.value?.enter(String(Number(clamp(value, min, max).toFixed(6))))
}
</script>

<template>
  <TextField
    ref="field"
    numeric
    :label
    :model-value="modelValue === null ? '' : modelValue?.toString()"
    :placeholder="none"
    :offer="(text) => offer?.(parse(text)) ?? null"
    :validate="problem"
    @update:model-value="accept"
    @keydown.up.prevent="nudge($event, 1)"
    @keydown.down.prevent="nudge($event, -1)"
  />
</template>
