<script setup lang="ts">
import { overrides, presetOf } from '#core/edit/types'
import type { Field, FieldValue } from '#core/mechanics/fields'
import type { AnyThing } from '#core/level/level'
import { findType } from '#core/level/thing-type'
import { RotateCcw } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { refused } from '../../ui/notices'
import KindField from '../fields/KindField.vue'
import { valuesProblem } from '../fields/value-problems'
import { useSharedFields, type Selected } from './use-shared-fields'

/** A field of the selected things, marked where one of them overrides its type. */
const props = defineProps<Selected & { name: string; field: Field; inline?: boolean }>()
const { valueOf, change } = useSharedFields(props)
const root = useTemplateRef('root')

const what = props.field.label.toLowerCase()
const types = computed(() => props.document.level.types)
const typeOf = (thing: AnyThing) => findType(types.value, props.kind, thing.type)
const resetValues = (thing: AnyThing) => ({ [props.name]: presetOf(typeOf(thing)!)[props.name] })

function isOverriding(thing: AnyThing): boolean {
  const type = typeOf(thing)
  return type !== undefined && overrides(thing, type, props.name)
}

const overriding = computed(() => (valueOf('type') === '' ? [] : props.things.filter(isOverriding)))

const resetTitle = computed(() => {
  const type = typeOf(overriding.value[0])!
  if (props.things.length > 1) return 'Some override their type. Click to reset them'
  const preset = presetOf(type)[props.name]
  return `Overrides the type ${type.name}. Click to reset to ${preset === '' ? 'none' : (preset ?? 'none')}`
})

const set = (value: FieldValue, lift = false) => change(what, () => ({ [props.name]: value }), lift)

function reset() {
  const { rules } = props.document.level
  const problems = overriding.value.map((thing) =>
    valuesProblem([thing], rules, resetValues(thing)),
  )
  const problem = problems.find(Boolean)
  if (refused(problem ? `not reset: ${problem}` : null)) return
  change(what, (thing) => (isOverriding(thing) ? resetValues(thing) : {}))
  root.value?.querySelector<HTMLElement>('input, select, textarea')?.focus()
}
</script>

<template>
  <div ref="root" class="row with-buttons" :class="{ overriding: overriding.length > 0 }">
    <KindField
      :name
      :field
      :inline="inline || undefined"
      :level="document.level"
      :rules="document.level.rules"
      :model-value="valueOf(name)"
      :check="(value, rules) => valuesProblem(things, rules, { [name]: value })"
      @update:model-value="set"
      @lift="set($event, true)"
    />
    <button
      v-if="overriding.length > 0"
      class="icon-button"
      :title="resetTitle"
      aria-label="Reset to the type"
      @click="reset"
    >
      <RotateCcw />
    </button>
  </div>
</template>

<style scoped>
.overriding :deep(.field > label),
.overriding .icon-button {
  color: var(--accent-text);
  font-weight: 600;
}
</style>
