<script setup lang="ts">
import type { Anchor } from '#core/edit/reframe'
import { useId } from 'vue'

const anchor = defineModel<Anchor>({ required: true })
const name = useId()

const SHARES = [0, 0.5, 1] as const
const LABELS = [
  ['Top left', 'Top', 'Top right'],
  ['Left', 'Center', 'Right'],
  ['Bottom left', 'Bottom', 'Bottom right'],
]
const choices = SHARES.flatMap((y, row) =>
  SHARES.map((x, column) => ({ x, y, label: LABELS[row][column] })),
)
</script>

<template>
  <div class="field">
    <label :id="name">Anchor</label>
    <div class="anchors" role="radiogroup" :aria-labelledby="name">
      <input
        v-for="{ x, y, label } in choices"
        :key="label"
        type="radio"
        :name
        :title="label"
        :aria-label="label"
        :checked="anchor.x === x && anchor.y === y"
        @change="anchor = { x, y }"
      />
    </div>
  </div>
</template>

<style scoped>
.anchors {
  display: grid;
  grid-template: repeat(3, 24px) / repeat(3, 24px);
  gap: 3px;
}
input {
  margin: 0;
  border: 1px solid var(--border-strong);
  border-radius: 4px;
  background: var(--surface-raised);
  appearance: none;
}
input:checked {
  border-color: var(--accent);
  background: radial-gradient(var(--on-accent) 3px, var(--accent) 4px);
}
</style>
