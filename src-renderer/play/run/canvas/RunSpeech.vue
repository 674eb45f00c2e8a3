<script setup lang="ts">
import { recentEvents } from '#drawing/recent-events'
import { speechesOf } from '#drawing/speech'
import { computed } from 'vue'
import FigureIcon from '../../../workspace/canvas/art/FigureIcon.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { shownRunOf } from '../shown-run'
import { useSpeed } from '../speed'
import { isHigh } from './follow'

/** What signs and signals have just said, on the half of the canvas where the hero is not. */
const { document } = defineProps<{ document: LevelDocument }>()

const LINGER_SECONDS = 2.5
const MOST_LINGERING_TURNS = 60
const MOST_SHOWN = 3

const speed = useSpeed()

const said = computed(() => {
  const run = shownRunOf(document)
  if (!run || run.level.signs.length + run.level.signals.length === 0) return null
  const { timeline, isRunning } = run.playback
  const turns = Math.min(MOST_LINGERING_TURNS, Math.ceil(speed.turnsASecond * LINGER_SECONDS))
  const events = recentEvents(timeline, isRunning ? turns : 1).filter(
    (event) => 'text' in event && event.text,
  )
  const last = events.at(-1)
  if (!last) return null
  const latest = events.filter(({ turn }) => turn === last.turn).slice(0, MOST_SHOWN)
  return { speeches: speechesOf(run.level, latest), isHeroHigh: isHigh(document, last) }
})
</script>

<template>
  <div v-if="said" class="speeches" :class="{ low: said.isHeroHigh }" data-testid="speech">
    <div v-for="({ speaker, text }, at) in said.speeches" :key="at" class="speech">
      <FigureIcon v-if="speaker" :figure="speaker.figure" :size="44" />
      <p dir="auto" :class="{ told: !speaker }">
        <strong v-if="speaker?.name">{{ speaker.name }}</strong>
        {{ text }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.speeches {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 6px;
  padding: 12px 16px;
  pointer-events: none;
}
.low {
  justify-content: end;
}
.speech {
  display: flex;
  align-items: center;
  gap: 12px;
  max-width: 560px;
  max-height: 45%;
  padding: 10px 16px;
  border: 2px solid #1b1f2a;
  border-radius: 12px;
  background: #fff6dc;
  box-shadow: var(--shadow);
  color: #2b2416;
  font-size: 14px;
  pointer-events: auto;
}
p {
  max-height: 100%;
  overflow-y: auto;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
strong {
  display: block;
}
.told {
  font-style: italic;
}
</style>
