<script setup lang="ts">
import type { Field, FieldValue, ListField } from '#core/mechanics/fields'
import { fieldProblem } from '#core/level/field-problem'
import type { Level } from '#core/level/level'
import { lifted, rangeOf, type Rules } from '#core/level/rules'
import { directionOf } from '#core/maze/directions'
import { capitalize } from '#core/wording'
import FieldRow from '../../ui/FieldRow.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import KeyField from './KeyField.vue'
import { listTextProblem, listToText, textToList } from './list-text'
import ProseField from './ProseField.vue'

/** The control for one of a kind's `fields`, other than a position. */
const { name, field, modelValue, rules, check } = defineProps<{
  name: string
  field: Field
  /** Undefined where several things are edited and they differ. */
  modelValue: FieldValue | undefined
  level: Level
  rules: Rules
  /** Why a value that fits the field does not go with the others. */
  check?: (value: FieldValue, rules: Rules) => string | null
}>()
const emit = defineEmits<{
  'update:modelValue': [value: FieldValue]
  /** The user wants this value, and the wide ranges that it needs. */
  lift: [value: number]
}>()

const set = (value: FieldValue) => emit('update:modelValue', value)
const asText = () => modelValue as string | undefined
const asNumber = () => modelValue as number | null | undefined

const choiceLabel = (value: string) =>
  capitalize(('isDirection' in field && directionOf(value)?.name) || value)

function textProblem(text: string): string | null {
  if (field.required && !text.trim()) return `Enter a ${name}`
  return fieldProblem(`the ${name}`, field, text) ?? check?.(text, rules) ?? null
}

function offerToLift(value: number) {
  if (!('classic' in field) || rules.ranges !== 'classic') return null
  if (fieldProblem(name, field, value) ?? check?.(value, lifted(rules))) return null
  return { label: 'Lift the classic ranges', run: () => emit('lift', value) }
}
</script>

<template>
  <NumberField
    v-if="field.type === 'whole' || field.type === 'fraction'"
    :label="field.label"
    :title="field.hint"
    :model-value="asNumber()"
    :range="field.type === 'whole' ? rangeOf(field, rules) : field.range"
    :step="field.type === 'whole' ? 1 : 0.05"
    :none="'none' in field && field.none ? capitalize(field.none) : undefined"
    :validate="(value) => check?.(value, rules) ?? null"
    :offer="offerToLift"
    @update:model-value="set"
    @clear="set(null)"
  />
  <SelectField
    v-else-if="field.type === 'choice'"
    :label="field.label"
    :model-value="asText()"
    :options="field.choices.map((value) => ({ value, label: choiceLabel(value) }))"
    :hint="field.choiceHints?.[asText() ?? '']"
    :validate="(value) => check?.(value, rules) ?? null"
    @update:model-value="set"
  />
  <FieldRow v-else-if="field.type === 'flag'" class="flag" label="">
    <label class="checkbox" :title="field.hint">
      <input
        type="checkbox"
        :checked="modelValue === true"
        :indeterminate="modelValue === undefined"
        @change="set(modelValue !== true)"
      />
      {{ field.label }}
    </label>
  </FieldRow>
  <TextField
    v-else-if="field.type === 'list'"
    :label="field.label"
    :title="field.hint"
    :model-value="
      modelValue === undefined ? undefined : listToText(modelValue as ListField['initial'])
    "
    :placeholder="field.of.type === 'whole' ? 'Such as 10, 20, 40' : 'Such as red, red, blue'"
    :validate="(text) => listTextProblem(field as ListField, text)"
    @update:model-value="set(textToList(field as ListField, $event))"
  />
  <ProseField
    v-else-if="name === 'text'"
    :label="field.label"
    placeholder="What it says"
    :model-value="asText()"
    :validate="textProblem"
    @update:model-value="set"
  />
  <KeyField
    v-else-if="name === 'key'"
    :label="field.label"
    :title="field.hint"
    :model-value="asText()"
    :level
    :optional="!field.required"
    :validate="textProblem"
    @update:model-value="set"
  />
  <TextField
    v-else
    :label="field.label"
    :title="field.hint"
    :model-value="asText()"
    :multiline="field.type === 'moves'"
    :placeholder="field.type === 'moves' ? 'w a s d, and . to wait' : undefined"
    :validate="textProblem"
    @update:model-value="set"
  />
</template>

<style scoped>
.flag .checkbox {
  color: inherit;
}
</style>
