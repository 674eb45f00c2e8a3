<script setup lang="ts">
import { computed } from 'vue'
import type { PictureChoices } from '#core/formats/reading'
import type { Rect } from '#core/maze/region'
import { parseNumber } from '../../ui/parse-number'
import TextField from '../../ui/TextField.vue'
import type { ImportOptions } from '../file-state'
import CropPicker from './CropPicker.vue'

const { picture, options } = defineProps<{
  png: Uint8Array
  picture: PictureChoices
  options: ImportOptions
}>()
const emit = defineEmits<{ choose: [options: ImportOptions] }>()

const numbersIn = (text: string) => text.match(/\d+/g)?.map(Number) ?? []
const cropText = ({ x, y, width, height }: Rect) => `${x}, ${y}, ${width}, ${height}`

function cropProblem(text: string): string | null {
  const isFour = numbersIn(text).length === 4 && /^[\d\s,x×]+$/.test(text)
  return isFour || !text.trim() ? null : 'Enter left, top, width and height'
}

function setCrop(text: string) {
  const [x, y, width, height] = numbersIn(text)
  emit('choose', { crop: x === undefined ? undefined : { x, y, width, height } })
}

const pixelsIn = (text: string) =>
  text.trim() ? parseNumber(text, { fractions: true }) : undefined
const cellProblem = (text: string) =>
  (pixelsIn(text) ?? 1) >= 1 ? null : 'Enter pixels, 1 or more'

const walls = computed(
  () =>
    options.wallColors ?? picture.colors.filter(({ isWall }) => isWall).map(({ color }) => color),
)

function toggle(color: string) {
  const others = walls.value.filter((wall) => wall !== color)
  const wallColors = others.length < walls.value.length ? others : [...others, color]
  emit('choose', { wallColors, invert: undefined })
}
</script>

<template>
  <CropPicker
    :png
    :size="picture"
    :crop="options.crop ?? picture.crop"
    @choose="emit('choose', { crop: $event })"
  />
  <TextField
    label="Crop"
    :model-value="options.crop ? cropText(options.crop) : ''"
    :placeholder="cropText(picture.crop)"
    :validate="cropProblem"
    @update:model-value="setCrop"
  />
  <TextField
    label="Cell size"
    :model-value="options.cellPixels?.toString() ?? ''"
    placeholder="Automatic"
    :validate="cellProblem"
    @update:model-value="emit('choose', { cellPixels: pixelsIn($event) })"
  />
  <fieldset>
    <legend class="heading">Colors that are walls</legend>
    <label v-for="{ color } in picture.colors" :key="color" class="checkbox">
      <input type="checkbox" :checked="walls.includes(color)" @change="toggle(color)" />
      <span class="color-sample" :style="{ background: color }" />
      <span class="figures">{{ color }}</span>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6px;
}
legend {
  margin-bottom: 6px;
}
</style>
