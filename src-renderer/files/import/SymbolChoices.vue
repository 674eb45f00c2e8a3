<script setup lang="ts">
import { ref, watch } from 'vue'
import type { SymbolChoice } from '#core/formats/reading'
import { formatCount } from '#core/limits'

const { symbols } = defineProps<{ symbols: readonly SymbolChoice[] }>()
const emit = defineEmits<{ choose: [walls: string[]] }>()

const walls = ref<string[]>([])
watch(
  () => symbols,
  () => (walls.value = symbols.filter(({ isWall }) => isWall).map(({ symbol }) => symbol)),
  { immediate: true },
)

const nameOf = (symbol: string) => (symbol === '' ? 'empty' : symbol.trim() || 'space')
</script>

<template>
  <fieldset>
    <legend class="heading">Symbols that are walls</legend>
    <label v-for="{ symbol, count } in symbols" :key="symbol" class="checkbox">
      <input v-model="walls" type="checkbox" :value="symbol" @change="emit('choose', walls)" />
      <kbd class="truncate">{{ nameOf(symbol) }}</kbd>
      <span class="muted figures">{{ formatCount(count) }}</span>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 6px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  margin-bottom: 8px;
  padding: 0;
}
kbd {
  min-width: 22px;
  color: var(--text);
  font-size: inherit;
  text-align: center;
}
</style>
