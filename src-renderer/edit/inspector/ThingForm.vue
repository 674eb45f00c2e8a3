<script setup lang="ts">
import type { Field } from '#core/mechanics/fields'
import { Trash2 } from '@lucide/vue'
import { computed, reactive, watchEffect } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { isFolded, usedFields } from '../fields/shown-fields'
import { remove } from '../placement/actions'
import { nameSome } from '../kinds/wording'
import WireFields from './WireFields.vue'
import FoldButton from '../../ui/FoldButton.vue'
import FightCost from './FightCost.vue'
import { selectOwnThings } from './own-things'
import PlaceFields from './PlaceFields.vue'
import PropertyTable from './PropertyTable.vue'
import ThingField from './ThingField.vue'
import TypeRow from './TypeRow.vue'
import { unfolded } from './unfolded'
import { useSharedFields, type Selected } from './use-shared-fields'

const props = defineProps<Selected>()
const { change, valueOf } = useSharedFields(props)

const title = computed(() => nameSome(props.kind, props.things.length))
const only = computed(() => (props.things.length === 1 ? props.things[0] : null))
const used = computed(() =>
  usedFields(props.kind, props.things).filter(([, { type }]) => type !== 'position'),
)

/** A field that has been in use stays, so that emptying it does not take it from under the keys. */
const inUse = reactive(new Set<string>())
const isInUse = (key: string, { initial, usedIf }: Field) =>
  usedIf !== undefined || valueOf(key) !== initial

watchEffect(() => {
  for (const [key, field] of used.value) if (isInUse(key, field)) inUse.add(key)
  const hasTypes = props.document.level.types.some(({ list }) => list === props.kind)
  // A picture is what makes a sign a character.
  if (hasTypes || valueOf('type') !== '' || props.kind === 'signs') inUse.add('type')
})

const isShown = (key: string) => unfolded.fields || inUse.has(key)
const fields = computed(() =>
  used.value.filter(([key, field]) => !isFolded(props.kind, field) || isShown(key)),
)
/** The wires are what these are for, so they come first. */
const wiresLead = ['gates', 'levers', 'plates'].includes(props.kind)
const ownThings = () => selectOwnThings(props.document, props.kind)
</script>

<template>
  <div class="thing-form stack" role="group" :aria-label="`Selected ${title}`">
    <div class="row">
      <h2 class="heading spacer">{{ title }}</h2>
      <FoldButton v-model="unfolded.fields" label="More" title="Its type, and its other fields" />
      <CommandButton command="edit.duplicate" @click.capture="ownThings" />
      <button
        class="icon-button"
        title="Delete (Delete)"
        aria-label="Delete"
        @click="remove(document, kind, things)"
      >
        <Trash2 />
      </button>
    </div>
    <WireFields v-if="wiresLead" :document :things />
    <TypeRow v-if="isShown('type')" v-bind="props" />
    <template v-for="[key, field] in fields" :key>
      <ThingField v-bind="props" :name="key" :field />
      <CommandButton
        v-if="only && key === 'route'"
        class="under-field"
        command="edit.drawPatrol"
        labeled
        @click.capture="ownThings"
      />
    </template>
    <WireFields v-if="!wiresLead" :document :things />
    <PlaceFields v-if="only" v-bind="props" />
    <FightCost v-if="only?.kind === 'monsters'" :document :monster="only" />
    <PropertyTable
      :owner="kind"
      :tables="things.map((thing) => thing.properties)"
      @update="
        (update) => change('properties', (thing) => ({ properties: update(thing.properties) }))
      "
    />
  </div>
</template>

<style scoped>
.thing-form {
  --label-width: 80px;
  flex: 0 1 auto;
  gap: 6px;
  min-height: 0;
  padding: 4px 12px 10px;
  overflow-y: auto;
  border-top: 1px solid var(--border);
}
.thing-form :deep(.under-field) {
  margin-left: calc(var(--label-width) + 8px);
}
</style>
