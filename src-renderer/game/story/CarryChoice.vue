<script setup lang="ts">
import { CARRIED, type Carried } from '#core/game/game'
import { capitalize } from '#core/wording'
import type { GameDocument } from '../../workspace/documents/game-document'

const { game } = defineProps<{ game: GameDocument }>()

const isCarried = (one: Carried) => game.outline.carry.includes(one)

function toggle(toggled: Carried) {
  const carry = CARRIED.filter((one) => isCarried(one) !== (one === toggled))
  game.edit(`${isCarried(toggled) ? 'Do not carry' : 'Carry'} ${toggled}`, { carry })
}
</script>

<template>
  <div
    class="row carry"
    role="group"
    aria-label="The hero carries"
    title="What the hero takes from each level to the next, in place of that level's own value"
  >
    <span class="muted">The hero carries</span>
    <label v-for="one in CARRIED" :key="one" class="checkbox">
      <input type="checkbox" :checked="isCarried(one)" @change="toggle(one)" />
      {{ capitalize(one) }}
    </label>
  </div>
</template>

<style scoped>
.carry {
  gap: 10px;
  white-space: nowrap;
}
</style>
