<script setup lang="ts">
import { placeProblem } from '#core/edit/place'
import type { AnyThing, ThingKind } from '#core/level/level'
import { valuesOf } from '#core/level/thing'
import { targetProblem } from '#core/level/validity'
import type { Position } from '#core/maze/cell'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { usedFields } from '../fields/shown-fields'
import { selectOwnThings } from './own-things'
import PositionField from './PositionField.vue'
import { useSharedFields } from './use-shared-fields'

/** Where one thing stands, and the cells that it points at. */
const props = defineProps<{
  document: LevelDocument
  kind: ThingKind
  things: readonly AnyThing[]
}>()
const { change } = useSharedFields(props)

const targets = usedFields(props.kind, props.things).filter(([, { type }]) => type === 'position')
const ownThings = () => selectOwnThings(props.document, props.kind)

function move(to: Position) {
  ownThings()
  change('position', () => to)
  useCanvas().reveal(props.document, to)
}

function aim(key: string, to: Position) {
  const { x, y } = valuesOf(props.things[0])[key] as Position
  if (x !== to.x || y !== to.y) change('target', () => ({ [key]: to }))
}
</script>

<template>
  <PositionField
    label="Position"
    :model-value="things[0]"
    :size="document.level"
    :validate="(to) => placeProblem(document.level, kind, to, new Set([things[0].id]))"
    @update:model-value="move"
  />
  <template v-for="[key, { label }] in targets" :key>
    <PositionField
      :label
      :prefix="label"
      :model-value="valuesOf(things[0])[key] as Position"
      :size="document.level"
      :validate="(to) => targetProblem(document.level, to)"
      @update:model-value="aim(key, $event)"
    />
    <CommandButton
      class="under-field"
      command="edit.aimPortal"
      labeled
      @click.capture="ownThings"
    />
  </template>
</template>
