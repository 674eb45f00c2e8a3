<script setup lang="ts">
import { formatCount } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../commands/CommandButton.vue'
import type { LevelDocument } from '../documents/level-document'
import { playOf } from './play-session'

const { document } = defineProps<{ document: LevelDocument }>()

const status = computed(() => {
  const play = playOf(document)?.timeline
  if (!play) return ''
  const { name, health, wallet } = play.now.hero(play.hero)
  return `${name} · ${health} health · ${formatCount(wallet)} gold`
})
</script>

<template>
  <CommandButton command="run.close">Back to Editing</CommandButton>
  <CommandButton command="play.takeBack">Take Back</CommandButton>
  <CommandButton command="play.keep">Keep as Script</CommandButton>
  <span class="status truncate muted figures" data-testid="play-status">{{ status }}</span>
</template>

<style scoped>
.status {
  flex: 100;
  padding-left: 4px;
}
</style>
