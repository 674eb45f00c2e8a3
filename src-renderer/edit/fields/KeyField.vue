<script setup lang="ts">
import { FIGURE_SIDE, placed } from '#core/sprites/figure'
import { emblemShapes, KEY_COLORS, keyStyle } from '#core/sprites/keys'
import type { Level } from '#core/level/level'
import { valuesOf } from '#core/level/thing'
import { kindsWith } from '#core/mechanics/kinds'
import { Ban } from '@lucide/vue'
import { computed } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import TextField from '../../ui/TextField.vue'
import TileChoice from '../../ui/TileChoice.vue'

/** A key's text: typed, or chosen from the colors and the level's other keys. */
const { level, modelValue, optional } = defineProps<{
  label: string
  modelValue: string | undefined
  level: Level
  optional: boolean
  validate: (text: string) => string | null
}>()
const emit = defineEmits<{ 'update:modelValue': [key: string] }>()

const MOST_IN_USE = 16

const inUse = [
  ...new Set(
    kindsWith('key').flatMap((kind) =>
      level.things(kind).map((thing) => valuesOf(thing).key as string),
    ),
  ),
].sort()
const options = computed(() => {
  const keys = [
    ...new Set([...KEY_COLORS, ...inUse.slice(0, MOST_IN_USE), modelValue ?? '']),
  ].filter(Boolean)
  return [
    ...(optional ? [{ value: '', label: 'Nothing to unlock' }] : []),
    ...keys.map((value) => ({ value, label: `${value} (${keyStyle(value).emblem})` })),
  ]
})

const emblemOf = (key: string) => ({
  shapes: placed(emblemShapes(keyStyle(key)), FIGURE_SIDE / 2, FIGURE_SIDE / 2, 1.6),
})
</script>

<template>
  <TextField
    :label
    :model-value
    :validate
    :placeholder="optional ? 'None' : undefined"
    @update:model-value="emit('update:modelValue', $event.trim())"
  >
    <TileChoice
      v-slot="{ value }"
      class="colors"
      label="Colors"
      :options
      :model-value
      @update:model-value="emit('update:modelValue', $event)"
    >
      <FigureIcon v-if="value" :figure="emblemOf(value)" :size="18" />
      <Ban v-else class="muted" />
    </TileChoice>
  </TextField>
</template>

<style scoped>
.colors {
  --tile-size: 22px;
  grid-column: 2;
  gap: 1px;
}
</style>
