<script setup lang="ts">
import { fieldsOf } from '#core/mechanics/kinds'
import { valuesOf } from '#core/level/thing'
import type { AnyThing } from '#core/level/things'
import { formatCount } from '#core/limits'
import { Heart, Shield, Sword, Swords } from '@lucide/vue'
import { computed, type Component } from 'vue'

/** The numbers that tell a thing from others in its list. */
const { thing } = defineProps<{ thing: AnyThing }>()

const ICONS: Record<string, Component | undefined> = {
  damage: Swords,
  health: Heart,
  attack: Sword,
  defense: Shield,
}
const MOST_SHOWN = 2

const amounts = computed(() =>
  fieldsOf(thing.kind)
    .map(([key, field]) => ({ key, field, icon: ICONS[key], value: valuesOf(thing)[key] }))
    .filter(({ field, icon, value }) => icon && (field.required || value !== field.initial))
    .slice(0, MOST_SHOWN),
)
</script>

<template>
  <span v-for="{ key, icon, value } in amounts" :key="key" class="amount figures">
    <component :is="icon" role="img" :aria-label="key" />
    {{ formatCount(value as number) }}
  </span>
</template>

<style scoped>
.amount {
  display: flex;
  flex: none;
  gap: 4px;
  align-items: center;
  min-width: 30px;
}
.lucide {
  width: 12px;
  height: 12px;
  color: var(--text-muted);
}
</style>
