<script setup lang="ts">
import { setSettings } from '#core/edit/describe-changes'
import type { LevelSettings } from '#core/level/level'
import type { Rules } from '#core/level/rules'
import { LIMITS, nameProblem } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../commands/CommandButton.vue'
import { formEdit } from '../documents/form-edit'
import type { LevelDocument } from '../documents/level-document'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import PropertyTable from './PropertyTable.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const WANDER = [
  { value: 'open', label: 'To an open neighbor' },
  { value: 'any', label: 'Any way, even into a wall' },
] as const
const TIE = [
  { value: 'random', label: 'One survives, at random' },
  { value: 'first', label: 'The first listed survives' },
  { value: 'none', label: 'None survives' },
] as const

// Apart, so that painting redraws none of this form.
const name = computed(() => document.level.name)
const rules = computed(() => document.level.rules)
const properties = computed(() => document.level.properties)
const size = computed(() => `${document.level.width} × ${document.level.height}`)

const set = (label: string, settings: () => Partial<LevelSettings>) =>
  formEdit(document, label, () => setSettings(document.level, settings()))

const rule = <Key extends keyof Rules>(key: Key) => ({
  modelValue: rules.value[key],
  'onUpdate:modelValue': (value: Rules[Key]) =>
    set(`Set the rule ${key}`, () => ({ rules: { ...rules.value, [key]: value } })),
})
</script>

<template>
  <div class="stack level-form">
    <TextField
      label="Name"
      :model-value="name"
      :validate="(text) => nameProblem('the name', text)"
      @update:model-value="(name) => set('Rename level', () => ({ name }))"
    />
    <div class="field size">
      <span class="muted">Size</span>
      <div class="row">
        <span class="figures spacer">{{ size }}</span>
        <CommandButton command="level.resize">Resize…</CommandButton>
      </div>
    </div>
    <h2 class="heading">Rules</h2>
    <SelectField
      label="Wander"
      hint="Where a random step may go."
      v-bind="rule('wander')"
      :options="WANDER"
    />
    <SelectField
      label="Tie"
      hint="When equally healthy heroes clash."
      v-bind="rule('tie')"
      :options="TIE"
    />
    <NumberField label="Max turns" v-bind="rule('maxTurns')" :range="LIMITS.turns" />
    <PropertyTable
      owner="level"
      :tables="[properties]"
      @update="(update) => set('Set properties', () => ({ properties: update(properties) }))"
    />
  </div>
</template>

<style scoped>
.level-form {
  padding: 12px;
}
.size {
  align-items: center;
}
h2 {
  margin-top: 8px;
}
</style>
