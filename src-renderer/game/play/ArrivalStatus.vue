<script setup lang="ts">
import { computed } from 'vue'
import { isSameValue } from '#core/mechanics/fields'
import { runCommand } from '../../ui/commands/registry'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { describeArrival } from './describe-arrival'

/** Leads up to the level's own verdict, which may differ from the game's where a hero brings things. */
const { document } = defineProps<{ document: LevelDocument }>()

const brought = computed(() => {
  if (!document.state.arrival) return ''
  const [own, arrived] = [document.level.heroes[0], document.levelOnArrival.heroes[0]]
  const differing = document.game!.outline.carry.filter(
    (one) => !isSameValue(own?.[one], arrived?.[one]),
  )
  return differing.length > 0 ? describeArrival(arrived, differing) : ''
})
</script>

<template>
  <button
    v-if="brought"
    type="button"
    class="arrival row muted"
    :title="`In the game the hero can arrive with ${brought}. Click to make that the level's own, for Run, Balance, the solver and Tune.`"
    @click="runCommand('game.keepArrival')"
  >
    <span class="truncate">Can arrive with {{ brought }}.</span>
    <span class="own">By its own values:</span>
  </button>
</template>

<style scoped>
.arrival {
  gap: 4px;
  min-width: 0;
  max-width: 40vw;
  padding-left: 4px;
}
.own {
  flex: none;
}
.arrival:hover {
  text-decoration: underline;
}
</style>
