<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { readLevelText } from '#core/formats/game-file/read'
import type { DamagedLevel, GameLevel } from '#core/game/game'
import { usualLook } from '#core/game/shared'
import { capitalize } from '#core/wording'
import AppDialog from '../../ui/AppDialog.vue'
import type { GameDocument } from '../../workspace/documents/game-document'

const { game, damaged } = defineProps<{ game: GameDocument; damaged: DamagedLevel }>()
const emit = defineEmits<{ close: [mended?: GameLevel | 'delete'] }>()

const shared = {
  types: game.shown.level.types,
  look: usualLook(game.documents.map(({ level }) => level)),
}
const read = (text: string) => readLevelText(text, game.outline.levels.indexOf(damaged), shared)

const text = ref(damaged.text)
const settled = refDebounced(text, 200)
const entry = computed(() => read(settled.value))
const area = useTemplateRef('area')

function showFault() {
  const [, line = 1] = /^line (\d+)/.exec(entry.value.level ? '' : entry.value.problem) ?? []
  const lines = text.value.split('\n').slice(0, Number(line))
  const end = lines.join('\n').length
  area.value!.focus()
  area.value!.setSelectionRange(end - lines.at(-1)!.trimStart().length, end)
  const lineHeight = parseFloat(getComputedStyle(area.value!).lineHeight)
  area.value!.scrollTop = (lines.length - 5) * lineHeight
}

function submit() {
  const last = read(text.value)
  if (last.level) emit('close', last)
  else showFault()
}

onMounted(showFault)
</script>

<template>
  <AppDialog
    :title="`Mend ${damaged.name}`"
    submit-label="Mend"
    :submit-disabled="!entry.level"
    :width="720"
    @submit="submit"
    @cancel="emit('close')"
  >
    <div class="stack">
      <p class="muted">Until this level can be read, saving keeps its text as it is.</p>
      <textarea
        ref="area"
        v-model="text"
        class="input"
        aria-label="The level's text"
        spellcheck="false"
        wrap="off"
      />
      <p v-if="entry.level" class="good" role="status">It can be read now.</p>
      <p v-else class="row" role="status">
        <span class="prose bad spacer">{{ capitalize(entry.problem) }}</span>
        <button type="button" class="button" @click="showFault">Show the Line</button>
      </p>
    </div>
    <template #actions>
      <button type="button" class="button" @click="emit('close', 'delete')">Delete Level</button>
    </template>
  </AppDialog>
</template>

<style scoped>
textarea.input {
  height: min(340px, 45vh);
  line-height: 17px;
  resize: none;
}
[role='status'] {
  min-height: var(--control-height);
}
.good {
  color: var(--success);
}
.bad {
  color: var(--danger);
}
</style>
