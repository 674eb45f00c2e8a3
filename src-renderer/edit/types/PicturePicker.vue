<script setup lang="ts">
import type { Figure } from '#core/sprites/figure'
import { isUserPicture } from '#core/art/figure-of'
import type { Picture } from '#core/level/look'
import { Grid2x2, ImagePlus } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { computed, ref, shallowReactive, watchEffect } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import { problemOf } from '../../files/problems'
import TileChoice from '../../ui/TileChoice.vue'
import { lastSheet, openSheet, pickSprite } from './sheet'

/** Chooses among built-in sprites and the user's own pictures, and brings in new ones. */
const {
  modelValue,
  usual,
  sprites = [],
  others = [],
} = defineProps<{
  label: string
  modelValue: Picture
  /** What having no picture means. */
  usual: string
  sprites?: readonly { id: string; label: string }[]
  /** Pictures that are in use elsewhere. */
  others?: readonly Picture[]
  /** Null shows the word for no picture. */
  figureOf: (picture: Picture) => Figure | null
}>()
const emit = defineEmits<{ 'update:modelValue': [picture: Picture] }>()

const MOST_OTHERS = 24

// One that was chosen stays on offer, so that trying another does not lose it.
const own = shallowReactive(new Set(others.filter(isUserPicture).slice(0, MOST_OTHERS)))
watchEffect(() => isUserPicture(modelValue) && own.add(modelValue))

const options = computed(() => [
  { value: '', label: usual },
  ...sprites.map(({ id, label }) => ({ value: id, label })),
  ...[...own].map((value, index) => ({ value, label: `Own picture ${index + 1}` })),
])

const refusal = ref('')

async function pick() {
  refusal.value = ''
  const picture = await pickSprite()
  if (picture) emit('update:modelValue', picture)
}

const fileDialog = useFileDialog({ accept: 'image/png', multiple: false, reset: true })
fileDialog.onChange(async (files) => {
  const file = files?.[0]
  if (!file) return
  try {
    await openSheet(file)
  } catch (error) {
    refusal.value = `Could not use ${file.name}: ${problemOf(error)}.`
    return
  }
  await pick()
})
</script>

<template>
  <div class="stack" role="group" :aria-label="label">
    <TileChoice
      v-slot="{ value }"
      :label
      :options
      :model-value
      @update:model-value="emit('update:modelValue', $event)"
    >
      <FigureIcon v-if="figureOf(value)" :figure="figureOf(value)!" :size="32" />
      <span v-if="!value" class="auto" :class="{ over: figureOf(value) }">Auto</span>
    </TileChoice>
    <div class="row sources">
      <button
        type="button"
        class="button"
        title="One sprite, or a sheet to pick one from"
        @click="fileDialog.open()"
      >
        <ImagePlus />Own PNG…
      </button>
      <button
        v-if="lastSheet"
        type="button"
        class="button"
        :title="`Pick another sprite from ${lastSheet.name}`"
        @click="pick"
      >
        <Grid2x2 />Same Sheet…
      </button>
    </div>
    <p v-if="refusal" class="refusal" role="alert">{{ refusal }}</p>
  </div>
</template>

<style scoped>
.auto {
  font-size: 11px;
  pointer-events: none;
}
.auto.over {
  position: absolute;
  bottom: 2px;
  padding: 0 3px;
  border-radius: 3px;
  background: var(--surface-raised);
  font-size: 10px;
  line-height: 12px;
}
.sources {
  flex-wrap: wrap;
}
.refusal {
  color: var(--danger);
  overflow-wrap: anywhere;
}
</style>
