<script setup lang="ts">
import { placeProblem } from '#core/edit/place'
import { valuesOf } from '#core/level/thing'
import { targetProblem } from '#core/level/validity'
import { isSameCell, type Position } from '#core/maze/cell'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { usedFields } from '../fields/shown-fields'
import { selectOwnThings } from './own-things'
import PositionField from './PositionField.vue'
import { useSharedFields, type Selected } from './use-shared-fields'

/** Where one thing stands, and the cells that it points at. */
const props = defineProps<Selected>()
const { change } = useSharedFields(props)

const targets = usedFields(props.kind, props.things).filter(([, { type }]) => type === 'position')
const targetOf = (key: string) => valuesOf(props.things[0])[key] as Position
const ownThings = () => selectOwnThings(props.document, props.kind)

function move(to: Position) {
  ownThings()
  change('position', () => to)
  useCanvas().reveal(props.document, to)
}

function aim(key: string, to: Position) {
  if (!isSameCell(targetOf(key), to)) change('target', () => ({ [key]: to }))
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
      :model-value="targetOf(key)"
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
