<script setup lang="ts">
import { computed } from 'vue'
import type { Reading } from '#core/formats/index'
import { isThing, THINGS, type Meaning } from '#core/formats/legend/meanings'
import { fieldsFor } from '#core/formats/project/project'
import { valuesOf } from '#core/level/thing'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import type { ProjectDraft } from '../../files/maps/project-draft'

/** What mazewright.json gives every object of one type. */
const { draft, type, meaning, reading } = defineProps<{
  draft: ProjectDraft
  type: string
  meaning: Meaning
  reading?: Reading
}>()

const key = computed(() => draft.keyFor(type))
/** A hero's object often has another name in each map, so its values are those of every hero. */
const isForEveryHero = computed(() => meaning === 'hero' && !draft.hasValuesFor(key.value))
const rule = computed(() =>
  isForEveryHero.value ? draft.project.hero : draft.project.things.get(key.value),
)
const fields = computed(() =>
  [...fieldsFor(meaning)].filter(
    ([name, field]) =>
      (field.type === 'whole' || field.type === 'choice' || name === 'key') &&
      (name in (rule.value?.values ?? {}) || (field.usedIf?.(values.value) ?? true)),
  ),
)
const values = computed(() => ({
  ...Object.fromEntries(Array.from(fieldsFor(meaning), ([name, { initial }]) => [name, initial])),
  ...rule.value?.values,
}))
const types = computed(() =>
  draft.project.types.filter(({ list }) => isThing(meaning) && list === THINGS[meaning].kind),
)
const objects = computed(() => reading?.objects?.filter((object) => object.type === type) ?? [])
const properties = computed(() => [
  ...new Set([
    ...objects.value.flatMap(({ numberProperties }) => numberProperties),
    ...Object.values(rule.value?.from ?? {}),
  ]),
])

/** What its things have while nothing is said here. */
function asRead(field: string): string {
  const found = objects.value.flatMap(({ list, indexes }) =>
    list && list !== 'gold' ? indexes.map((at) => valuesOf(reading!.level[list][at])[field]) : [],
  )
  const [first, ...others] = new Set(found)
  return others.length > 0 ? 'its own' : String(first ?? '')
}

function settings(field: string, value: unknown): Parameters<ProjectDraft['set']> {
  if (isForEveryHero.value) return [[['hero', field], value]]
  const path = ['things', key.value]
  const isSaid = rule.value?.meaning === meaning
  return [isSaid ? [[...path, field], value] : [path, { is: meaning, [field]: value }]]
}

const set = (field: string, value: unknown) => draft.set(...settings(field, value))
const problemWith = (field: string, value: unknown) => draft.problemWith(...settings(field, value))
const optionsOf = (values: readonly string[]) => [
  { value: '', label: 'As in the map' },
  ...values.map((value) => ({ value, label: value })),
]
const textOf = (field: string) => String(rule.value?.values[field] ?? '')

function takeFrom(field: string, { target }: Event) {
  const from = (target as HTMLSelectElement).value
  set(field, from ? { from } : undefined)
}
</script>

<template>
  <div
    v-if="fields.length > 0"
    class="object-form"
    role="group"
    :aria-label="`Every ${isForEveryHero ? 'hero' : type}`"
  >
    <SelectField
      v-if="types.length > 0"
      label="Type"
      :model-value="textOf('type')"
      :options="optionsOf(types.map(({ name }) => name))"
      @update:model-value="set('type', $event || undefined)"
    />
    <template v-for="[name, field] in fields" :key="name">
      <div v-if="field.type === 'whole'" class="number">
        <NumberField
          :label="field.label"
          :model-value="(rule?.values[name] as number | undefined) ?? null"
          :range="field.range"
          :none="asRead(name)"
          :validate="(value) => problemWith(name, value)"
          @update:model-value="set(name, $event)"
          @clear="set(name, undefined)"
        />
        <select
          v-if="properties.length > 0"
          class="input"
          :aria-label="`Property for ${field.label.toLowerCase()}`"
          title="Take it from each object's own property"
          :value="rule?.from[name] ?? ''"
          @change="takeFrom(name, $event)"
        >
          <option value="">From…</option>
          <option v-for="property in properties" :key="property">{{ property }}</option>
        </select>
      </div>
      <SelectField
        v-else-if="field.type === 'choice'"
        :label="field.label"
        :model-value="textOf(name)"
        :options="optionsOf(field.choices)"
        :validate="(value) => problemWith(name, value || undefined)"
        @update:model-value="set(name, $event || undefined)"
      />
      <TextField
        v-else-if="name === 'key'"
        :label="field.label"
        :model-value="textOf(name)"
        :placeholder="asRead(name)"
        :validate="(text) => problemWith(name, text || undefined)"
        @update:model-value="set(name, $event || undefined)"
      />
    </template>
  </div>
</template>

<style scoped>
.object-form {
  --label-width: 76px;
  display: grid;
  gap: 4px;
  margin-bottom: 6px;
  padding: 6px 0 6px 10px;
  border-left: 2px solid var(--accent);
}
.number {
  display: grid;
  grid-auto-columns: 76px;
  grid-auto-flow: column;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  align-items: start;
}
</style>
