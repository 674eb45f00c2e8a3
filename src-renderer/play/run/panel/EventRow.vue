<script setup lang="ts">
import type { Hero } from '#core/level/hero'
import { formatCount } from '#core/limits'
import { describeEvent, type EventType, type RunEvent } from '#core/simulation/events'
import {
  Box,
  Coins,
  DoorOpen,
  LockOpen,
  MessageSquare,
  MoveUpRight,
  Package,
  Radio,
  Skull,
  Store,
  Swords,
  ToggleRight,
  Zap,
} from '@lucide/vue'
import { computed, type Component } from 'vue'

/** `turn` is the one shown. */
const { event, heroes } = defineProps<{ event: RunEvent; heroes: readonly Hero[]; turn: number }>()

const ICONS = {
  collect: Coins,
  fight: Swords,
  slain: Skull,
  outmatched: Skull,
  clash: Skull,
  escape: DoorOpen,
  trap: Zap,
  'fatal-trap': Skull,
  take: Package,
  unlock: LockOpen,
  portal: MoveUpRight,
  push: Box,
  fill: Box,
  pull: ToggleRight,
  read: MessageSquare,
  buy: Store,
  signal: Radio,
} satisfies Record<EventType, Component>
const sentence = computed(() => describeEvent(event, heroes))
</script>

<template>
  <span class="turn muted figures">
    <span class="visually-hidden">Turn </span>{{ formatCount(event.turn) }}
  </span>
  <component :is="ICONS[event.type]" :class="[event.type, { ahead: event.turn > turn }]" />
  <span class="truncate" :class="{ muted: event.turn > turn }" :title="sentence">
    {{ sentence }}
  </span>
</template>

<style scoped>
.turn {
  flex: none;
  min-width: 24px;
  font-size: 11.5px;
  text-align: right;
}
.lucide {
  width: 14px;
  height: 14px;
  color: var(--danger);
}
.collect {
  color: var(--gold);
}
.fight,
.trap {
  color: var(--text);
}
.unlock,
.push,
.fill,
.pull,
.read,
.signal,
.portal {
  color: var(--accent-text);
}
.take,
.buy,
.escape {
  color: var(--success);
}
.ahead {
  opacity: 0.35;
}
</style>
