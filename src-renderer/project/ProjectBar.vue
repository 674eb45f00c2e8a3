<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { capitalize, counted } from '#core/wording'
import CommandButton from '../ui/commands/CommandButton.vue'
import { notify } from '../ui/notices'
import type { LevelDocument } from '../workspace/documents/level-document'
import { artOf, artStrength } from './art/art-state'
import LevelList from './levels/LevelList.vue'
import { mapOf } from '../files/maps/map-state'

const { document } = defineProps<{ document: LevelDocument }>()

const strength = artStrength()
const art = artOf(document)
const artProblems = computed(() =>
  art.value.problems.concat(art.value.painter?.problem.value ?? []),
)
const doubts = computed(() => [
  ...artProblems.value,
  ...(mapOf(document)?.problems ?? []).map(({ message }) => message),
])

const showDoubts = () =>
  notify({ tone: 'warning', message: `In ${document.title}:`, details: doubts.value })
</script>

<template>
  <div v-if="mapOf(document)" class="project-bar tab-bar row" role="group" aria-label="Project">
    <LevelList :document />
    <span
      v-if="artProblems.length > 0"
      class="muted truncate missing"
      role="status"
      :title="artProblems[0]"
    >
      {{ capitalize(artProblems[0]) }}
    </span>
    <button
      v-if="doubts.length > 0"
      type="button"
      class="button doubts"
      :title="doubts.slice(0, 10).join('\n')"
      :aria-label="`${counted(doubts.length, 'warning')} about the map`"
      @click="showDoubts"
    >
      <TriangleAlert />{{ doubts.length }}
    </button>
    <label
      v-if="art.painter"
      class="row"
      title="Fade from what Mazewright understood to the map's art"
    >
      Art
      <input v-model.number="strength" type="range" min="0" max="100" step="5" />
    </label>
    <CommandButton command="file.correctImport">Objects…</CommandButton>
    <CommandButton command="project.writeBack">Write Back…</CommandButton>
  </div>
</template>

<style scoped>
.project-bar {
  flex-basis: 560px;
}
label {
  flex: none;
}
input {
  width: 80px;
  margin: 0;
}
.missing {
  max-width: 35%;
}
.doubts {
  padding: 0 6px;
}
.doubts .lucide {
  color: var(--warning);
}
</style>
