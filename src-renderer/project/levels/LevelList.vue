<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { capitalize } from '#core/wording'
import { reviewOf } from '../../analyze/answers/review'
import { judgmentWords, type VerdictWords } from '../../analyze/answers/verdict-words'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { mapOf } from '../../files/maps/map-state'
import { isShownIn, levelsAround, showLevel, type ProjectLevel } from './project-levels'

const { document } = defineProps<{ document: LevelDocument }>()

function wordsFor(level: ProjectLevel, isShown: boolean): VerdictWords {
  const fault = isShown
    ? mapOf(document)?.problems.find(({ severity }) => severity === 'error')?.message
    : level.fault
  if (fault)
    return { tone: 'bad', icon: TriangleAlert, title: 'Has a fault', detail: capitalize(fault) }
  if (isShown) return reviewOf(document).words
  return judgmentWords(level.heroes && (level.judgment ?? null), level.heroes ?? [])
}

const entries = computed(() =>
  (mapOf(document) ? levelsAround(document) : []).map((level) => {
    const isShown = isShownIn(document, level)
    return { level, isShown, words: wordsFor(level, isShown) }
  }),
)

const list = useTemplateRef('list')
watch(
  [list, () => entries.value.length],
  () =>
    list.value
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ inline: 'center', block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <nav
    v-if="entries.length > 1"
    ref="list"
    class="levels sideways row"
    aria-label="Levels of the project"
    @wheel.passive="list!.scrollLeft += $event.deltaY"
  >
    <button
      v-for="{ level, isShown, words } in entries"
      :key="`${level.file.id} ${level.number}`"
      type="button"
      class="row"
      :aria-current="isShown"
      :aria-label="`${level.name}: ${words.title}`"
      :title="`${level.file.name}: ${words.title}. ${words.detail}`"
      @click="showLevel(document, level)"
    >
      <component :is="words.icon" :class="words.tone" />
      {{ level.name }}
    </button>
  </nav>
  <span v-else class="spacer" />
</template>

<style scoped>
.levels {
  flex: 1;
  gap: 2px;
  mask-image: linear-gradient(to left, transparent, black 24px);
  padding-right: 24px;
}
button {
  flex: none;
  gap: 5px;
  height: 24px;
  padding: 0 8px 0 6px;
  border-radius: var(--radius);
  white-space: nowrap;
  outline-offset: -2px;
}
button:hover {
  background: var(--hover);
}
button[aria-current='true'] {
  background: var(--accent-soft);
  font-weight: 550;
}
.good {
  color: var(--success);
}
.bad {
  color: var(--danger);
}
.plain {
  color: var(--text-muted);
}
</style>
