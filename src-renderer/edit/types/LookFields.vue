<script setup lang="ts">
import { figureOf } from '#core/art/figure-of'
import { setSettings } from '#core/edit/describe-changes'
import { Level } from '#core/level/level'
import { DEFAULT_LOOK, type Look, type Picture } from '#core/level/look'
import { THEMES, type Theme } from '#core/sprites/themes'
import { capitalize } from '#core/wording'
import { computed } from 'vue'
import LevelPreview from '../../workspace/canvas/LevelPreview.vue'
import { formEdit } from '../../workspace/documents/form-edit'
import type { LevelDocument } from '../../workspace/documents/level-document'
import TileChoice from '../../ui/TileChoice.vue'
import PicturePicker from './PicturePicker.vue'

const { document } = defineProps<{ document: LevelDocument }>()

const { game } = document

const CORNER = ['000000', '011110', '010111']

function cornerIn(theme: Theme): Level {
  const level = Level.blank(CORNER[0].length, CORNER.length, { look: { ...DEFAULT_LOOK, theme } })
  level.maze.cells.set([...CORNER.join('')].map(Number))
  return level
}

const themes = THEMES.map((value) => ({ value, label: capitalize(value) }))
const corners = new Map(THEMES.map((theme) => [theme, cornerIn(theme)]))
const look = computed(() => document.level.look)

const set = (key: keyof Look, value: string) =>
  formEdit(document, `Set the ${key === 'theme' ? 'look' : `${key}'s picture`}`, () =>
    setSettings(document.level, { look: { ...document.level.look, [key]: value } }),
  )

const tileOf = (picture: Picture) => (picture ? { ...figureOf(picture), fillsCell: true } : null)
</script>

<template>
  <TileChoice
    v-slot="{ value, label }"
    class="themes"
    label="Look"
    :options="themes"
    :model-value="look.theme"
    @update:model-value="set('theme', $event)"
  >
    <LevelPreview class="corner" :level="corners.get(value)!" :label aria-hidden="true" />
    {{ label }}
  </TileChoice>
  <div v-for="part in ['wall', 'floor'] as const" :key="part" class="field">
    <span class="muted part">{{ capitalize(part) }}</span>
    <PicturePicker
      :label="`Picture of the ${part}`"
      usual="As the look draws it"
      :model-value="look[part]"
      :figure-of="tileOf"
      @update:model-value="set(part, $event)"
    />
  </div>
  <label
    v-if="game"
    class="checkbox"
    title="Or else a change reaches all levels that look the same"
  >
    <input v-model="game.state.isLookApart" type="checkbox" />
    Change this level's look only
  </label>
</template>

<style scoped>
.themes {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.themes :deep(label) {
  gap: 2px;
  padding: 5px 5px 3px;
}
.corner {
  width: 100%;
  min-height: 0;
  aspect-ratio: 2;
  pointer-events: none;
}
/* The margin that a preview leaves around its level is cut off. */
.corner :deep(canvas) {
  inset: -16px;
  width: calc(100% + 32px);
  height: calc(100% + 32px);
}
.part {
  line-height: 40px;
}
</style>
