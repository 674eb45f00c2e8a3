<script setup lang="ts">
import { counted } from '#core/wording'
import { formatCount } from '#core/limits'
import { computed } from 'vue'
import CommandButton from '../../../ui/commands/CommandButton.vue'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import { shownRunOf } from '../shown-run'

const { document } = defineProps<{ document: LevelDocument }>()

const run = computed(() => shownRunOf(document))
const summary = computed(() => {
  if (!run.value) return ''
  const { timeline, followed } = run.value.playback
  const { goldLeft, goldLost, monstersLeft, itemsLeft } = timeline.now
  const hero = followed === null ? null : timeline.now.hero(followed)
  const facts = [
    hero && `${hero.name} at (${hero.x}, ${hero.y})`,
    goldLeft > 0 && `${formatCount(goldLeft)} gold left`,
    monstersLeft > 0 && `${counted(monstersLeft, 'monster')} left`,
    itemsLeft > 0 && `${counted(itemsLeft, 'item')} left`,
    goldLost > 0 && `${formatCount(goldLost)} gold lost`,
  ]
  return facts.filter(Boolean).join(' · ')
})
</script>

<template>
  <div class="watch-options row">
    <CommandButton command="run.close">Back to Editing</CommandButton>
    <span v-if="run?.title" class="truncate" data-testid="run-title">{{ run.title }}</span>
    <span class="truncate muted figures" data-testid="run-summary">{{ summary }}</span>
  </div>
</template>

<style scoped>
.watch-options {
  flex: 100;
  gap: 12px;
  min-width: 0;
}
</style>
