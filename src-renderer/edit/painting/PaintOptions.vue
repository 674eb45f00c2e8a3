<script setup lang="ts">
import { isGround } from '#core/edit/ground'
import { LIMITS } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { keyHint } from '../../ui/commands/registry'
import NumberField from '../../ui/NumberField.vue'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { useDocuments } from '../../workspace/documents/documents-store'
import { BRUSH_SIZES, PAINTS, usePaintOptions, type Paint } from './paint-options'

defineProps<{ paint?: boolean; size?: boolean; filled?: boolean; room?: boolean }>()

const options = usePaintOptions()
const documents = useDocuments()
/** Ice and pits are first picked in the palette. */
const isOffered = ({ value }: { value: Paint }) =>
  !isGround(value) || options.paint === value || Boolean(documents.active?.level[value].length)
const paints = computed(() =>
  PAINTS.filter(isOffered).map((paint) => ({
    ...paint,
    title: paint.label + keyHint(`paint.${paint.value}`),
  })),
)
</script>

<template>
  <SegmentedControl v-if="paint" v-model="options.paint" label="Paint with" :options="paints" />
  <label v-if="room" class="checkbox">
    <input v-model="options.goldInRooms" type="checkbox" /> Gold on its floor
  </label>
  <NumberField
    v-if="room ? options.goldInRooms : paint && options.paint === 'gold'"
    v-model="options.gold"
    class="amount"
    inline
    label="Amount"
    :range="LIMITS.gold"
  />
  <label v-if="filled" class="checkbox">
    <input v-model="options.filled" type="checkbox" /> Filled
  </label>
  <NumberField
    v-if="size && !(filled && options.filled)"
    v-model="options.size"
    class="size"
    inline
    label="Size"
    :title="`Smaller${keyHint('paint.smaller')}, larger${keyHint('paint.larger')}`"
    :range="BRUSH_SIZES"
  />
  <span class="divider" />
  <CommandButton command="paint.mirrorX" />
  <CommandButton command="paint.mirrorY" />
</template>

<style scoped>
.amount {
  --field-width: 68px;
}
.size {
  --field-width: 38px;
}
</style>
