<script setup lang="ts">
import type { Raster } from '#core/art/raster'
import { cutPicture, PICTURE_LIMITS } from '#core/formats/image/user-picture'
import type { Picture } from '#core/level/look'
import { capitalize } from '#core/wording'
import { clamp } from '@vueuse/core'
import { computed, reactive } from 'vue'
import { problemOf } from '../../files/problems'
import AppDialog from '../../ui/AppDialog.vue'
import NumberField from '../../ui/NumberField.vue'
import { gridSize, pickedRect, type SheetGrid } from './sheet-grid'
import SheetView from './SheetView.vue'

const props = defineProps<{ name: string; pixels: Raster; grid: SheetGrid }>()
const emit = defineEmits<{ close: [picked?: { picture: Picture; grid: SheetGrid }] }>()

const { pixels } = props
const GAP = { min: 0, max: PICTURE_LIMITS.side }
const sideRange = (length: number) => ({ min: 1, max: Math.min(length, PICTURE_LIMITS.side) })

const typed = reactive({ ...props.grid })
const size = computed(() => gridSize(typed, pixels))
/** With a sprite that is on the sheet, however the grid has changed. */
const shown = computed(() => ({
  ...typed,
  column: clamp(typed.column, 1, size.value.columns),
  row: clamp(typed.row, 1, size.value.rows),
}))

const cut = computed<{ picture?: Picture; problem?: string }>(() => {
  try {
    return { picture: cutPicture(pixels, pickedRect(shown.value)) }
  } catch (error) {
    return { problem: problemOf(error) }
  }
})

const fitsWhole = Math.max(pixels.width, pixels.height) <= PICTURE_LIMITS.side
const takeWhole = () =>
  Object.assign(typed, { width: pixels.width, height: pixels.height, margin: 0, spacing: 0 })

function submit() {
  const { picture } = cut.value
  if (picture) emit('close', { picture, grid: shown.value })
}
</script>

<template>
  <AppDialog
    :title="`Pick a sprite from ${name}`"
    submit-label="Use"
    :submit-disabled="!cut.picture"
    :width="720"
    @submit="submit"
    @cancel="emit('close')"
  >
    <div class="columns">
      <div class="stack">
        <NumberField v-model="typed.width" label="Width" :range="sideRange(pixels.width)" />
        <NumberField v-model="typed.height" label="Height" :range="sideRange(pixels.height)" />
        <NumberField v-model="typed.margin" label="Margin" :range="GAP" />
        <NumberField v-model="typed.spacing" label="Spacing" :range="GAP" />
        <img v-if="cut.picture" :src="cut.picture" alt="The picked sprite" />
        <p v-else class="problem" role="alert">{{ capitalize(cut.problem!) }}</p>
        <p class="muted figures" role="status">
          Column {{ shown.column }} of {{ size.columns }}, row {{ shown.row }} of {{ size.rows }}.
          Click a sprite, or Tab to the sheet and use the arrows.
        </p>
      </div>
      <SheetView :pixels :grid="shown" @pick="Object.assign(typed, $event)" @confirm="submit" />
    </div>
    <template #actions>
      <button
        v-if="fitsWhole"
        type="button"
        class="button"
        title="The image is one sprite"
        @click="takeWhole"
      >
        Whole Image
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 200px minmax(0, 1fr);
  gap: 18px;
}
img,
.problem {
  height: 96px;
}
img {
  justify-self: center;
  width: 96px;
  object-fit: contain;
  image-rendering: pixelated;
}
.problem {
  color: var(--danger);
}
</style>
