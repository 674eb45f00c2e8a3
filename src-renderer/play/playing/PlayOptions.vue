<script setup lang="ts">
import { floorIndexAt, floorLabel } from '#core/level/floors'
import { formatCount } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { gearOf } from '../run/gear'
import HeroGear from '../run/panel/HeroGear.vue'
import { playOf } from './play-session'

const { document } = defineProps<{ document: LevelDocument }>()

const gear = computed(() => gearOf(document.level))
const hero = computed(() => {
  const play = playOf(document)?.timeline
  return play?.now.hero(play.hero)
})

const status = computed(() => {
  if (!hero.value) return ''
  const { name, health, wallet } = hero.value
  const { floors } = document.level
  const floor = floorIndexAt(floors, hero.value)
  const who = floor < 0 ? name : `${name} · ${floorLabel(floors, floor)}`
  return `${who} · ${formatCount(health)} health · ${formatCount(wallet)} gold`
})
</script>

<template>
  <CommandButton command="run.close">Back to Editing</CommandButton>
  <CommandButton command="play.takeBack">Take Back</CommandButton>
  <CommandButton command="play.keep">Keep as Script</CommandButton>
  <span class="status row">
    <span class="truncate figures" data-testid="play-status">{{ status }}</span>
    <HeroGear v-if="hero" :gear :attack="hero.attack" :defense="hero.defense" :keys="hero.keys" />
  </span>
</template>

<style scoped>
.status {
  flex: 100;
  gap: 12px;
  min-width: 0;
  padding-left: 4px;
  font-weight: 500;
}
@media (width < 1300px) {
  /* The hero's figures need the room. The buttons' names stay for screen readers. */
  .button {
    gap: 0;
    font-size: 0;
  }
}
</style>
