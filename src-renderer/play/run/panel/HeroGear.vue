<script setup lang="ts">
import { figureOf } from '#core/art/figure-of'
import { formatCount } from '#core/limits'
import { counted } from '#core/wording'
import { computed } from 'vue'
import FigureIcon from '../../../workspace/canvas/art/FigureIcon.vue'
import type { Gear } from '../gear'

/** A hero's attack, defense and keys, as far as the level has a use for them. */
const { keys = [] } = defineProps<{
  gear: Gear
  attack: number
  defense: number
  keys?: readonly string[]
}>()

const MOST_SHOWN = 5

const ring = computed(() => {
  const counts = new Map<string, number>()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  return Array.from(counts, ([key, count]) => ({ key, count, title: counted(count, `${key} key`) }))
})
const unshown = computed(() => ring.value.slice(MOST_SHOWN).map(({ title }) => title))
</script>

<template>
  <span class="gear row figures" data-testid="gear">
    <template v-if="gear.arms">
      <span class="row" title="Attack">
        <FigureIcon name="sword" :size="16" /><span class="visually-hidden">attack </span
        >{{ formatCount(attack) }}
      </span>
      <span class="row" title="Defense">
        <FigureIcon name="shield" :size="16" /><span class="visually-hidden"> defense </span
        >{{ formatCount(defense) }}
      </span>
    </template>
    <span v-for="{ key, count, title } in ring.slice(0, MOST_SHOWN)" :key class="row" :title>
      <FigureIcon :figure="figureOf('key', { kind: 'items', key })" :size="20" />
      <span class="visually-hidden">{{ ` ${title}` }}</span>
      <span v-if="count > 1" aria-hidden="true">×{{ formatCount(count) }}</span>
    </span>
    <span v-if="unshown.length > 0" :title="unshown.join(', ')">+{{ unshown.length }}</span>
    <span v-if="gear.keys && keys.length === 0" class="muted"> No keys</span>
  </span>
</template>

<style scoped>
.gear {
  gap: 10px;
  min-width: 0;
  overflow: hidden;
  white-space: nowrap;
}
.gear .row {
  flex: none;
  gap: 2px;
}
</style>
