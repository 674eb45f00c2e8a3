<script setup lang="ts">
import { lifted } from '#core/level/rules'
import { spriteNamed, spritesOf } from '#core/art/sprites'
import { nameAfterKey, unusedValues } from '#core/edit/revise'
import {
  followType,
  newType,
  sampleOf,
  thingsOfType,
  typeFields,
  variantsOfType,
} from '#core/edit/types'
import type { FieldValue } from '#core/mechanics/fields'
import { KINDS, type ThingKind } from '#core/mechanics/kinds'
import type { Rules } from '#core/level/rules'
import { valuesOf } from '#core/level/thing'
import { findType, type ThingType } from '#core/level/thing-type'
import { nameProblem } from '#core/limits'
import { capitalize, counted } from '#core/wording'
import { computed, ref, shallowRef } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import KindField from '../fields/KindField.vue'
import { valuesProblem } from '../fields/value-problems'
import { KIND_ORDER } from '../kinds/kinds'
import AppDialog from '../../ui/AppDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import PicturePicker from './PicturePicker.vue'
import { typeFigure } from '../kinds/type-figure'

const { document, start, isNew } = defineProps<{
  document: LevelDocument
  start: ThingType
  isNew?: boolean
  choosesKind?: boolean
}>()
const emit = defineEmits<{ close: [edited?: { type: ThingType; rules: Rules } | 'delete'] }>()

const { level } = document
const type = shallowRef(start)
const lifts = ref(false)
// The file may be reloaded while this is open.
const rules = computed(() => (lifts.value ? lifted(document.level.rules) : document.level.rules))
const wasSubmitted = ref(false)
const things = isNew ? [] : thingsOfType(level, start)
const variants = isNew ? [] : variantsOfType(level, start)
const kinds = KIND_ORDER.map((value) => ({ value, label: capitalize(KINDS[value].one) }))

const sample = computed(() => sampleOf(type.value))
const fields = computed(() =>
  typeFields(type.value.list).filter(([, { usedIf }]) => usedIf?.(valuesOf(sample.value)) ?? true),
)

const update = (changes: Partial<ThingType>) => (type.value = { ...type.value, ...changes })
const chooseKind = (list: ThingKind) => update({ list, values: newType(list, '').values })

function set(key: string, value: FieldValue) {
  const { name, values } = type.value
  const changed = { ...values, [key]: value }
  update({ values: changed, name: nameAfterKey(name, values.key, changed.key) })
}

/** Those of its kind, and the chosen one if that is another kind's. */
const sprites = computed(() => {
  const { list, picture } = type.value
  const [own, chosen] = [spritesOf(list), spriteNamed(picture)]
  const isForeign = chosen && !own.some(({ id }) => id === picture)
  return isForeign ? [...own, { id: picture, label: chosen.label }] : own
})

function lift(key: string, value: number) {
  lifts.value = true
  set(key, value)
}

function typeNameProblem(text: string): string | null {
  const name = text.trim()
  if (!name) return 'Enter a name'
  const namesake = findType(level.types, type.value.list, name)
  if (namesake && (isNew || name !== start.name)) return 'Another type has that name'
  return nameProblem('the name', name)
}

// Values are judged together, as raising both damages passes through a state that is not valid.
const problem = computed(
  () =>
    (wasSubmitted.value ? typeNameProblem(type.value.name) : null) ??
    valuesProblem([sample.value], rules.value, {}) ??
    valuesProblem(
      variants.map((thing) => followType(thing, start, type.value)),
      rules.value,
    ),
)

function submit() {
  wasSubmitted.value = true
  if (problem.value) return
  const unused = unusedValues(type.value.list, valuesOf(sample.value))
  const used = Object.entries(type.value.values).filter(([key]) => !(key in unused))
  emit('close', { type: { ...type.value, values: Object.fromEntries(used) }, rules: rules.value })
}

const { one, many } = KINDS[start.list]
</script>

<template>
  <AppDialog
    :title="isNew ? 'New type' : 'Edit type'"
    :submit-label="isNew ? 'Create' : 'Apply'"
    :width="640"
    @submit="submit"
    @cancel="emit('close')"
  >
    <div class="columns">
      <div class="stack values">
        <TextField
          label="Name"
          :model-value="type.name"
          :validate="typeNameProblem"
          @update:model-value="update({ name: $event.trim() })"
        />
        <SelectField
          v-if="choosesKind"
          label="Kind"
          :model-value="type.list"
          :options="kinds"
          @update:model-value="chooseKind"
        />
        <KindField
          v-for="[key, field] in fields"
          :key="`${type.list} ${key}`"
          :name="key"
          :field
          :level
          :rules
          :model-value="valuesOf(sample)[key]"
          @update:model-value="set(key, $event)"
          @lift="lift(key, $event)"
        />
      </div>
      <div class="stack">
        <h3 class="heading">Picture</h3>
        <PicturePicker
          label="Picture"
          :model-value="type.picture"
          :sprites
          :others="level.types.filter(({ list }) => list === type.list).map((each) => each.picture)"
          :figure-of="(picture) => typeFigure({ ...type, picture })"
          usual="Automatic: by its name and values"
          @update:model-value="update({ picture: $event })"
        />
      </div>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ capitalize(problem) }}</p>
    <p v-else-if="things.length > 0" class="muted">
      This changes {{ counted(things.length, one, many) }}, except what each overrides.
    </p>
    <p v-if="lifts" class="muted">The level's classic ranges will be lifted.</p>
    <template #actions>
      <button
        v-if="!isNew"
        type="button"
        class="button"
        title="Its things stay, with their values"
        @click="emit('close', 'delete')"
      >
        Delete Type
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 24px;
}
.values {
  --label-width: 84px;
}
.problem {
  color: var(--danger);
  overflow-wrap: anywhere;
}
</style>
