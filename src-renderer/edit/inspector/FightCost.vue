<script setup lang="ts">
import type { Monster } from '#core/level/monster'
import { Skull, Swords } from '@lucide/vue'
import { computed } from 'vue'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { describeFight } from './fight-wording'
import { lastHeroOf } from './last-hero'

const { document, monster } = defineProps<{ document: LevelDocument; monster: Monster }>()

const hero = computed(lastHeroOf(document))
const fight = computed(() => hero.value && describeFight(monster, hero.value, document.level.rules))
</script>

<template>
  <p
    v-if="hero && fight"
    class="fight figures"
    :class="{ deadly: fight.isDeadly }"
    data-testid="fight-cost"
    title="For the hero that was selected last, as it starts the level"
  >
    <component :is="fight.isDeadly ? Skull : Swords" />
    <span
      ><bdi>{{ hero.name }}</bdi> {{ fight.text }}</span
    >
  </p>
</template>

<style scoped>
.fight {
  display: flex;
  gap: 6px;
  padding: 4px 8px;
  border-radius: var(--radius);
  background: var(--surface-sunken);
  color: var(--text-muted);
  font-size: 12px;
  overflow-wrap: anywhere;
}
.deadly {
  color: var(--danger);
}
.lucide {
  width: 13px;
  height: 13px;
  margin-top: 2px;
}
</style>
