<script setup lang="ts">
import { Skull, Trophy } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { isHigh } from '../run/canvas/follow'
import { outcomeOf } from './outcome'
import { playerPlace, playOf } from './play-session'

/** Says that the game is won or lost, on the half of the canvas where the hero is not. */
const { document } = defineProps<{ document: LevelDocument }>()

const playback = computed(() => playOf(document))
const outcome = computed(() => playback.value && outcomeOf(playback.value.timeline))

const isHeroHigh = computed(() => isHigh(document, playerPlace(playback.value!)))
</script>

<template>
  <div v-if="outcome" class="outcome" :class="{ won: outcome.isWon, low: isHeroHigh }">
    <div class="card row" data-testid="play-outcome">
      <component :is="outcome.isWon ? Trophy : Skull" class="sign" />
      <div class="words">
        <h2>{{ outcome.title }}</h2>
        <p>{{ outcome.detail }}</p>
      </div>
      <CommandButton command="play.again">Play Again</CommandButton>
      <CommandButton v-if="outcome.isWon" command="game.playOn">Go On</CommandButton>
    </div>
  </div>
</template>

<style scoped>
.outcome {
  --tone: #b3202f;
  position: absolute;
  inset: 0;
  display: flex;
  align-items: start;
  justify-content: center;
  padding: 44px 16px;
  box-shadow: inset 0 0 70px 4px var(--tone);
  animation: appear 0.25s;
  pointer-events: none;
}
.won {
  --tone: #12805a;
}
.low {
  align-items: end;
}
.card {
  gap: 16px;
  max-width: 620px;
  padding: 12px 20px;
  border-radius: 12px;
  background: var(--tone);
  box-shadow: var(--shadow);
  color: #ffffff;
  pointer-events: auto;
}
.sign {
  width: 40px;
  height: 40px;
}
.words {
  min-width: 0;
  overflow-wrap: anywhere;
}
h2 {
  font-size: 26px;
  font-weight: 700;
  line-height: 1.15;
}
.button {
  flex: none;
  color: var(--text);
}
@keyframes appear {
  from {
    box-shadow: none;
  }
}
</style>
