<script setup lang="ts">
import { presetOf, withType } from '#core/edit/types'
import { findType } from '#core/level/thing-type'
import { Pencil, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { valuesProblem } from '../fields/value-problems'
import { editType, makeType } from '../types/edit-type'
import SelectField from '../../ui/SelectField.vue'
import { useSharedFields, type Selected } from './use-shared-fields'

/** The type of the selected things. */
const props = defineProps<Selected>()
const { valueOf, change } = useSharedFields(props)

const types = computed(() => props.document.level.types)
const typeNamed = (name = '') => findType(types.value, props.kind, name)
const name = computed(() => valueOf('type') as string | undefined)
const type = computed(() => typeNamed(name.value))

const options = computed(() => [
  { value: '', label: 'None' },
  ...types.value
    .filter(({ list }) => list === props.kind)
    .map(({ name }) => ({ value: name, label: name })),
  ...(name.value && !type.value
    ? [{ value: name.value, label: `${name.value} (not in this level)` }]
    : []),
])

function problem(name: string): string | null {
  const type = typeNamed(name)
  return type ? valuesProblem(props.things, props.document.level.rules, presetOf(type)) : null
}

function choose(name: string) {
  const type = typeNamed(name)
  change('type', (thing) => (type ? { ...withType(thing, type) } : { type: name }))
}
</script>

<template>
  <div class="row with-buttons">
    <SelectField
      label="Type"
      :model-value="name"
      :options
      :validate="problem"
      @update:model-value="choose"
    />
    <button
      v-if="type"
      class="icon-button"
      title="Edit the type and its picture, for all its things"
      aria-label="Edit type"
      @click="editType(document, type)"
    >
      <Pencil />
    </button>
    <button
      class="icon-button"
      title="Make a new type, with a picture, from this"
      aria-label="New type"
      @click="makeType(document, kind, things)"
    >
      <Plus />
    </button>
  </div>
</template>
