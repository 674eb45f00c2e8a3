<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS, nameProblem } from '#core/limits'
import { WORDS } from '#core/publish/words'
import TextField from '../../ui/TextField.vue'
import type { GameDocument } from '../../workspace/documents/game-document'

const { game } = defineProps<{ game: GameDocument }>()

const own = computed(() => new Map(Object.entries(game.outline.words)))
/** A key that this release does not know is shown too, so that it can be emptied. */
const rows = computed(() => {
  const usual = new Map<string, string>(Object.entries(WORDS))
  return [...new Set([...usual.keys(), ...own.value.keys()])].map((key) => ({
    key,
    usual: usual.get(key) ?? key,
  }))
})

function set(key: string, text: string) {
  const words = new Map(own.value)
  if (text) words.set(key, text)
  else words.delete(key)
  game.edit('Replace a word', { words: Object.fromEntries(words) })
}
</script>

<template>
  <div class="words">
    <p class="muted">
      Replace any of the published game's fixed words, or all of them for another language. The game
      fills in what stands in braces.
    </p>
    <TextField
      v-for="{ key, usual } in rows"
      :key
      :label="key === 'language' ? 'Language code, such as en' : usual"
      :model-value="own.get(key) ?? ''"
      :validate="(text) => nameProblem('the text', text, LIMITS.textLength)"
      @update:model-value="set(key, $event)"
    />
  </div>
</template>

<style scoped>
.words {
  --label-width: 45%;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(400px, 1fr));
  gap: 6px 28px;
  align-content: start;
  padding: 12px 16px;
  overflow: auto;
}
.words > p {
  grid-column: 1 / -1;
}
.words :deep(label) {
  padding-top: 4px;
  line-height: 1.4;
  text-align: end;
  white-space: normal;
}
</style>
