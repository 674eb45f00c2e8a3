<script setup lang="ts">
import { computed } from 'vue'
import { useCanvas } from '../../../workspace/canvas/canvas-store'
import type { LevelDocument } from '../../../workspace/documents/level-document'
import VirtualList from '../../../ui/VirtualList.vue'
import { gearOf } from '../gear'
import type { ShownRun } from '../shown-run'
import HeroRow from './HeroRow.vue'

/** The heroes of a run, to follow one, or those of the level at rest, to select one. */
const { document, run } = defineProps<{ document: LevelDocument; run: ShownRun | null }>()

const heroes = computed(() => (run ? run.playback.recorded.heroes : document.level.heroes))
const gear = computed(() => {
  const found = gearOf(document.level)
  return found.keys || found.arms ? found : null
})
const current = computed(() => {
  if (run) return run.playback.followed ?? -1
  const { selectedIds } = document.state
  return selectedIds.size > 0 ? heroes.value.findIndex(({ id }) => selectedIds.has(id)) : -1
})

function pick(index: number, event: Event): void {
  if (run) {
    const letsGo = index === current.value && event.type === 'click'
    return run.playback.follow(letsGo ? null : index)
  }
  document.select([heroes.value[index]])
  useCanvas().reveal(document, heroes.value[index])
}
</script>

<template>
  <VirtualList
    v-slot="{ index }"
    class="roster"
    :label="run ? 'Heroes in the run' : 'Heroes at the start'"
    :count="heroes.length"
    :current
    :row-height="gear ? 44 : 24"
    @pick="pick"
  >
    <HeroRow
      :level="document.level"
      :gear
      :hero="heroes[index]"
      :place="run?.listPlaces[index] ?? index"
      :state="run?.playback.timeline.now.hero(index)"
    />
  </VirtualList>
</template>

<style scoped>
.roster {
  margin: 3px 0;
}
</style>
