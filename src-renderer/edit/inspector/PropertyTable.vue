<script setup lang="ts">
import { isReservedKey, type PropertyOwner } from '#core/formats/index'
import type { Properties } from '#core/level/thing'
import { formatCount } from '#core/limits'
import { Plus, X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import TextField from '../../ui/TextField.vue'
import { jsonToTyped, typedToJson, typedValueProblem } from './property-text'

/** Edits the keys that all of `tables` have. */
const { owner, tables } = defineProps<{ owner: PropertyOwner; tables: readonly Properties[] }>()
const emit = defineEmits<{ update: [update: (properties: Properties) => Properties] }>()

const PAGE = 50
const shownCount = ref(PAGE)
const root = useTemplateRef('root')

const keys = computed(() =>
  [...tables[0].keys()].filter((key) => tables.every((table) => table.has(key))),
)

function typedValue(key: string): string | undefined {
  const json = tables[0].get(key)!
  return tables.every((table) => table.get(key) === json) ? jsonToTyped(owner, json) : undefined
}

const isTaken = (key: string) => tables.some((table) => table.has(key))

function keyProblem(key: string, current: string): string | null {
  if (key === current) return null
  if (key === '') return 'Enter a key'
  if (isReservedKey(owner, key)) return 'Mazewright uses that key itself'
  return isTaken(key) ? 'That key is taken' : null
}

const set = (key: string, json: string) =>
  emit('update', (table) => (table.get(key) === json ? table : new Map(table).set(key, json)))

const rename = (from: string, to: string) =>
  emit(
    'update',
    (table) => new Map([...table].map(([key, json]) => [key === from ? to : key, json])),
  )

const drop = (dropped: string) =>
  emit('update', (table) => new Map([...table].filter(([key]) => key !== dropped)))

async function add() {
  let number = 1
  while (isTaken(`key${number}`)) number++
  shownCount.value = Math.max(shownCount.value, keys.value.length + 1)
  set(`key${number}`, '""')
  await nextTick()
  const field = root.value?.querySelector<HTMLInputElement>('.property:last-of-type input')
  field?.focus()
  field?.select()
}
</script>

<template>
  <section ref="root" class="stack properties" aria-label="Custom properties">
    <header class="row">
      <h3
        class="heading spacer"
        title="Keys that your game keeps here. Mazewright saves them as they are."
      >
        Custom properties
      </h3>
      <button class="icon-button" title="Add a property" aria-label="Add a property" @click="add">
        <Plus />
      </button>
    </header>
    <div v-for="(key, index) in keys.slice(0, shownCount)" :key="index" class="property">
      <TextField
        :label="`Key ${index + 1}`"
        :model-value="key"
        :validate="(text) => keyProblem(text, key)"
        @update:model-value="rename(key, $event)"
      />
      <TextField
        :label="`Value of ${key}`"
        placeholder="Text or JSON"
        :model-value="typedValue(key)"
        :validate="(text) => typedValueProblem(owner, text)"
        @update:model-value="set(key, typedToJson(owner, $event))"
      />
      <button class="icon-button" title="Remove" :aria-label="`Remove ${key}`" @click="drop(key)">
        <X />
      </button>
    </div>
    <button v-if="keys.length > shownCount" class="button" @click="shownCount += PAGE">
      Show more of {{ formatCount(keys.length) }}
    </button>
  </section>
</template>

<style scoped>
.properties {
  gap: 4px;
}
.property {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) auto;
  gap: 4px;
}
.property :deep(.field) {
  position: relative;
  display: flex;
  flex-direction: column;
}
.property :deep(label) {
  position: absolute;
  clip-path: inset(50%);
  width: 1px;
  overflow: hidden;
}
</style>
