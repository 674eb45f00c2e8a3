<script setup lang="ts">
import { computed } from 'vue'
import { playOf } from '../../play/playing/play-session'
import { shownRunOf } from '../../play/run/shown-run'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { entryOf } from '../levels/edit-levels'
import { describeArrival } from '../../analyze/answers/describe-arrival'

/** What is said before a level of a game, and what the hero has brought, until the first move. */
const { document } = defineProps<{ document: LevelDocument }>()

const said = computed(() => {
  const { game } = document
  if (!game || playOf(document)?.timeline.script !== '') return []
  const { intro, carry } = game.outline
  const isFirst = game.documents[0] === document
  const [hero] = shownRunOf(document)!.level.heroes
  const verb = hero === document.level.heroes[0] ? "has this level's own" : 'arrives with'
  return [
    { text: isFirst ? intro : '' },
    { text: entryOf(game).intro },
    {
      text:
        !isFirst && carry.length > 0 ? `${hero.name} ${verb} ${describeArrival(hero, carry)}.` : '',
      isNote: true,
    },
  ].filter(({ text }) => text)
})
</script>

<template>
  <div v-if="said.length > 0" class="floating intro stack" data-testid="level-intro" tabindex="-1">
    <p
      v-for="({ text, isNote }, index) in said"
      :key="index"
      class="prose"
      :class="{ muted: isNote }"
    >
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
.intro {
  top: 8px;
  left: 50%;
  width: max-content;
  max-width: min(520px, 90%);
  max-height: 45%;
  padding: 8px 14px;
  overflow: auto;
  text-align: center;
  transform: translateX(-50%);
}
</style>
