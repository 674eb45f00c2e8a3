<script setup lang="ts">
import { reframe } from '#core/edit/reframe'
import { readGame, readLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { atOnce } from '#core/work'
import { shallowReactive } from 'vue'
import LevelPreview from '../workspace/canvas/LevelPreview.vue'
import { featured } from './samples'

const pictures = shallowReactive(new Map<string, Level[]>())

function topFloorOf(level: Level): Level {
  const top = level.floors.at(-1)
  return top ? atOnce(reframe(level, top)) : level
}

/** A game shows its first level and its last. */
async function loadPictures({ id, isGame, loadText }: (typeof featured)[number]): Promise<void> {
  const text = await loadText()
  const levels = isGame ? readGame(text).game.levels : null
  const shown = levels ? [levels[0], levels.at(-1)!] : [readLevel(text)]
  pictures.set(
    id,
    shown.map(({ level }) => topFloorOf(level)),
  )
}

// A card works without its picture, and says what is wrong once it is pressed.
for (const sample of featured) loadPictures(sample).catch(() => {})
</script>

<template>
  <div class="cards" role="group" aria-label="Sample games">
    <button
      v-for="{ id, label, blurb, isGame, open } in featured"
      :key="id"
      type="button"
      class="card"
      :class="{ wide: isGame }"
      :title="`Open ${label}`"
      @click="open"
    >
      <span class="picture" aria-hidden="true">
        <span class="halved"
          ><LevelPreview v-for="(level, at) in pictures.get(id)" :key="at" :level :label
        /></span>
      </span>
      <strong>{{ label }}</strong>
      <span class="muted">{{ blurb }}</span>
    </button>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 250px));
  gap: 12px;
  margin-top: 12px;
}
.card {
  display: grid;
  align-content: start;
  gap: 2px;
  padding: 0 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  cursor: pointer;
}
.wide {
  grid-column: span 2;
}
.card:hover {
  border-color: var(--accent-text);
}
.picture {
  position: relative;
  height: clamp(120px, 19vh, 170px);
  margin-bottom: 6px;
  text-align: start;
}
/* Drawn at twice the size, where a cell has room for its sprite. */
.halved {
  position: absolute;
  display: grid;
  grid-auto-flow: column;
  width: 200%;
  height: 200%;
  transform: scale(0.5);
  transform-origin: 0 0;
}
</style>
