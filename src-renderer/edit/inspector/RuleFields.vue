<script setup lang="ts">
import { setSettings } from '#core/edit/describe-changes'
import { DEFAULT_RULES, type Rules } from '#core/level/rules'
import { LIMITS } from '#core/limits'
import { computed, ref, watchEffect } from 'vue'
import { formEdit } from '../../workspace/documents/form-edit'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { rulesRefusal } from '../fields/value-problems'
import FoldButton from '../../ui/FoldButton.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { unfolded } from './unfolded'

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
const RANGES = [
  { value: 'classic', label: 'Classic' },
  { value: 'wide', label: 'Wide' },
] as const
const RANGE_HINTS = {
  classic: 'Damage 1 to 10, health 0 to 100.',
  wide: 'Damage and health 0 to 1,000,000.',
}
const ZERO_HEALTH = [
  { value: 'lives', label: 'A hero lives' },
  { value: 'dies', label: 'A hero dies' },
] as const

const rules = computed(() => document.level.rules)

const hasBeenInUse = ref(false)
watchEffect(() => {
  const { ranges, zeroHealth } = rules.value
  hasBeenInUse.value ||= ranges !== DEFAULT_RULES.ranges || zeroHealth !== DEFAULT_RULES.zeroHealth
})

const rule = <Key extends keyof Rules>(key: Key) => ({
  modelValue: rules.value[key],
  'onUpdate:modelValue': (value: Rules[Key]) =>
    formEdit(document, `Set the rule ${key}`, () =>
      setSettings(document.level, { rules: { ...rules.value, [key]: value } }),
    ),
})

/** For a rule that the level's things must fit. */
const binding = <Key extends keyof Rules>(key: Key) => ({
  ...rule(key),
  validate: (value: Rules[Key]) => rulesRefusal(document.level, { ...rules.value, [key]: value }),
})
</script>

<template>
  <div class="row">
    <h2 class="heading spacer">Rules</h2>
    <FoldButton
      v-if="!hasBeenInUse"
      v-model="unfolded.rules"
      label="More"
      title="Larger numbers, and death at zero health"
    />
  </div>
  <SelectField
    label="Wander"
    hint="Where a random step may go."
    v-bind="rule('wander')"
    :options="WANDER"
  />
  <SelectField
    v-if="document.level.heroes.length > 1"
    label="Tie"
    hint="When equally healthy heroes clash."
    v-bind="rule('tie')"
    :options="TIE"
  />
  <NumberField label="Max turns" v-bind="rule('maxTurns')" :range="LIMITS.turns" />
  <template v-if="unfolded.rules || hasBeenInUse">
    <SelectField
      label="Ranges"
      :hint="RANGE_HINTS[rules.ranges ?? 'classic']"
      v-bind="binding('ranges')"
      :options="RANGES"
    />
    <SelectField label="Zero health" v-bind="binding('zeroHealth')" :options="ZERO_HEALTH" />
  </template>
</template>
