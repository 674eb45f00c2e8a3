<script setup lang="ts">
import { reframe } from '#core/edit/reframe'
import { readLevel } from '#core/formats/index'
import type { Level } from '#core/level/level'
import { atOnce } from '#core/work'
import { shallowReactive } from 'vue'
import LevelPreview from '../workspace/canvas/LevelPreview.vue'
import { games } from './samples'

const pictures = shallowReactive(new Map<string, Level>())

async function loadPicture({ id, loadText }: (typeof games)[number]): Promise<void> {
  const { level } = readLevel(await loadText())
  const top = level.floors.at(-1)
  pictures.set(id, top ? atOnce(reframe(level, top)) : level)
}

// A card works without its picture, and says what is wrong once it is pressed.
for (const game of games) loadPicture(game).catch(() => {})
</script>

<template>
  <div class="cards" role="group" aria-label="Sample games">
    <button
      v-for="{ id, label, blurb, open } in games"
      :key="id"
      type="button"
      class="card"
      :title="`Open ${label}`"
      @click="open"
    >
      <span class="picture" aria-hidden="true">
        <LevelPreview v-if="pictures.has(id)" :level="pictures.get(id)!" :label />
      </span>
      <strong>{{ label }}</strong>
      <span class="muted">{{ blurb }}</span>
    </button>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 380px));
  gap: 16px;
  margin-top: 12px;
}
.card {
  display: grid;
  gap: 2px;
  padding: 0 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
.card:hover {
  border-color: var(--accent-text);
}
.picture {
  display: grid;
  margin-bottom: 6px;
  aspect-ratio: 3 / 2;
  text-align: start;
}
</style>
