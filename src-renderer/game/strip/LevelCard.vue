<script setup lang="ts">
import { FileWarning } from '@lucide/vue'
import { computed } from 'vue'
import { isOpen, type Entry, type GameDocument } from '../../workspace/documents/game-document'
import StandingMark from '../review/StandingMark.vue'
import { verdictsOf } from '../review/verdicts'
import LevelPicture from '../story/LevelPicture.vue'

const { game, entry } = defineProps<{ game: GameDocument; entry: Entry; number: number }>()

const name = computed(() => (isOpen(entry) ? entry.document.level.name : entry.name))
const verdict = computed(() =>
  isOpen(entry)
    ? verdictsOf(game).ofLevel(entry.document)
    : { standing: 'bad' as const, text: `Damaged: ${entry.problem}`, isStale: false },
)
const text = computed(() =>
  verdict.value && !verdict.value.isStale ? verdict.value.text : 'Being judged',
)
</script>

<template>
  <div class="level-card" :title="`${name}\n${text}`">
    <LevelPicture v-if="isOpen(entry)" class="picture" :document="entry.document" />
    <span v-else class="picture damaged"><FileWarning /></span>
    <span class="name truncate">
      <span class="muted figures">{{ number }}</span> {{ name }}
    </span>
    <StandingMark
      class="standing"
      :class="{ stale: verdict?.isStale }"
      :standing="verdict?.standing"
      :label="text"
    />
  </div>
</template>

<style scoped>
.level-card {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 1px;
  padding: 3px 3px 1px;
  border-radius: var(--radius);
  font-size: 11.5px;
}
.level-card:hover {
  background: var(--hover);
}
.level-card[aria-selected='true'] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1.5px var(--accent);
  font-weight: 550;
}
.picture {
  width: 100%;
  height: 100%;
  border-radius: 4px;
}
.damaged {
  display: grid;
  place-items: center;
  border: 1px dashed var(--danger);
  color: var(--danger);
}
.name {
  padding: 0 2px;
}
.standing {
  position: absolute;
  top: 5px;
  right: 5px;
}
.stale {
  opacity: 0.4;
}
</style>
