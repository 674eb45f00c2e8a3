<script setup lang="ts">
import { figureOf } from '#core/art/figure-of'
import { thingPicture } from '#core/art/thing-figure'
import type { Hero } from '#core/level/hero'
import type { Level } from '#core/level/level'
import { formatCount } from '#core/limits'
import type { HeroState } from '#core/simulation/run-view'
import { heroColor } from '#core/sprites/colors'
import { capitalize } from '#core/wording'
import { Heart } from '@lucide/vue'
import { computed } from 'vue'
import FigureIcon from '../../../workspace/canvas/art/FigureIcon.vue'
import { healthShare, type Gear } from '../gear'
import HeroGear from './HeroGear.vue'

/** `place` is the hero's in the level's list. Outside a run it has no `state`. */
const { level, hero, place, state } = defineProps<{
  level: Level
  hero: Hero
  place: number
  state?: HeroState
  /** Null where the level has none. */
  gear: Gear | null
}>()

const isDead = computed(() => state?.fate === 'slain' || state?.fate === 'defeated')
const now = computed(() => state ?? hero)
const share = computed(() => (isDead.value ? 0 : healthShare(hero, now.value.health)))
const picture = computed(() => (isDead.value ? 'grave' : thingPicture(level, hero)))
const figure = computed(() => figureOf(picture.value, { kind: 'heroes', tint: heroColor(place) }))
</script>

<template>
  <FigureIcon :figure :size="gear ? 28 : 18" />
  <div class="lines">
    <div class="line row">
      <span class="muted figures">{{ place + 1 }}</span>
      <span class="name truncate" :title="hero.name">{{ hero.name }}</span>
      <span class="meter" :class="{ low: share <= 1 / 3 }">
        <i :style="{ width: `${100 * share}%` }" />
      </span>
      <span class="health row figures" title="Health">
        <Heart /><span class="visually-hidden">health </span>{{ formatCount(now.health) }}
      </span>
      <span class="gold row figures" title="Gold">
        <FigureIcon name="coin" :size="26" /><span class="visually-hidden">gold </span
        >{{ formatCount(state?.wallet ?? 0) }}
      </span>
      <span class="fate" :class="state?.fate">{{ capitalize(state?.fate ?? hero.behavior) }}</span>
    </div>
    <HeroGear v-if="gear" :gear :attack="now.attack" :defense="now.defense" :keys="state?.keys" />
  </div>
</template>

<style scoped>
.lines {
  flex: 1;
  min-width: 0;
}
.line {
  gap: 8px;
}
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
