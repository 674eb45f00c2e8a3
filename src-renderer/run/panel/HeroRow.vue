<script setup lang="ts">
import type { Hero } from '#core/level/hero'
import { formatCount } from '#core/limits'
import type { HeroState } from '#core/simulation/run-view'
import { Heart } from '@lucide/vue'
import { computed } from 'vue'
import FigureIcon from '../../canvas/art/FigureIcon.vue'
import { heroColor } from '../../canvas/palette'
import { capitalize } from '../../ui/notices'

/** `place` is the hero's in the level's list. Outside a run it has no `state`. */
const { hero, state } = defineProps<{ hero: Hero; place: number; state?: HeroState }>()

const isDead = computed(() => state?.fate === 'slain' || state?.fate === 'defeated')
const health = computed(() => (state ?? hero).health)
const healthShare = computed(() => (isDead.value ? 0 : health.value / Math.max(1, hero.health)))
</script>

<template>
  <FigureIcon :name="isDead ? 'grave' : 'hero'" :tint="heroColor(place)" :size="18" />
  <span class="muted figures">{{ place + 1 }}</span>
  <span class="name truncate" :title="hero.name">{{ hero.name }}</span>
  <span class="meter" :class="{ low: healthShare <= 1 / 3 }">
    <i :style="{ width: `${100 * healthShare}%` }" />
  </span>
  <span class="health row figures" title="Health">
    <Heart /><span class="visually-hidden">health </span>{{ health }}
  </span>
  <span class="gold row figures" title="Gold">
    <FigureIcon name="coin" :size="26" /><span class="visually-hidden">gold </span
    >{{ formatCount(state?.wallet ?? 0) }}
  </span>
  <span class="fate" :class="state?.fate">{{ capitalize(state?.fate ?? hero.behavior) }}</span>
</template>

<style scoped>
.name {
  flex: auto;
}
.meter {
  /* It gives way to a long name. */
  flex: 0 1000 12%;
  min-width: 14px;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--border);
}
.meter i {
  display: block;
  height: 100%;
  background: var(--success);
}
.low i {
  background: var(--danger);
}
.health,
.gold {
  flex: none;
  gap: 4px;
  min-width: 42px;
}
.health .lucide {
  width: 12px;
  height: 12px;
  color: var(--danger);
  fill: currentColor;
}
.gold .figure {
  margin: -7px;
}
.fate {
  flex: none;
  width: 56px;
  color: var(--text-muted);
}
.escaped {
  color: var(--success);
}
.slain,
.defeated {
  color: var(--danger);
}
</style>
