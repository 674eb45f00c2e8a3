<script setup lang="ts">
import { placeProblem } from '#core/edit/place'
import type { AnyThing, ThingKind } from '#core/level/level'
import { wholeNumberProblem } from '#core/limits'
import type { Position } from '#core/maze/cell'
import { computed, ref, useId, watch } from 'vue'
import { useCanvas } from '../canvas/canvas-store'
import type { LevelDocument } from '../documents/level-document'
import { capitalize } from '../ui/notices'
import { parseNumber } from '../ui/parse-number'

// x and y are judged as a pair: the way to an open cell may lead through a wall.
const { document, kind, thing } = defineProps<{
  document: LevelDocument
  kind: ThingKind
  thing: AnyThing
}>()
const emit = defineEmits<{ move: [to: Position] }>()

const AXES = ['x', 'y'] as const
const errorId = useId()
const draft = ref<Record<'x' | 'y', string> | null>(null)
const shown = computed(() => draft.value ?? { x: String(thing.x), y: String(thing.y) })
let beforeTyping: Position | null = null

const typed = computed(() => ({
  x: parseNumber(shown.value.x, { fractions: false }),
  y: parseNumber(shown.value.y, { fractions: false }),
}))

function axisProblem(axis: 'x' | 'y'): string | null {
  const max = (axis === 'x' ? document.level.width : document.level.height) - 1
  const value = typed.value[axis]
  if (Number.isNaN(value)) return `Enter ${axis} as a number, 0 to ${max}`
  return wholeNumberProblem(axis, value, { min: 0, max })
}

const error = computed(() => {
  if (!draft.value) return null
  return (
    axisProblem('x') ??
    axisProblem('y') ??
    placeProblem(document.level, kind, typed.value, new Set([thing.id]))
  )
})

function type(axis: 'x' | 'y', text: string) {
  beforeTyping ??= { x: thing.x, y: thing.y }
  draft.value = { ...shown.value, [axis]: text }
  emit('move', error.value ? beforeTyping : typed.value)
  if (!error.value) useCanvas().reveal(document, typed.value)
}

function leave() {
  beforeTyping = null
  if (!error.value) draft.value = null
}

watch(
  () => thing,
  () => beforeTyping || (draft.value = null),
)
</script>

<template>
  <div class="field">
    <span class="muted caption">Position</span>
    <div class="row">
      <label v-for="axis in AXES" :key="axis" class="row axis">
        <span class="muted">{{ axis }}</span>
        <input
          class="input"
          inputmode="numeric"
          :value="shown[axis]"
          :aria-invalid="!!error"
          :aria-describedby="error ? errorId : undefined"
          @input="type(axis, ($event.target as HTMLInputElement).value)"
          @keydown.up.prevent="type(axis, String((typed[axis] || 0) + 1))"
          @keydown.down.prevent="type(axis, String(Math.max(0, (typed[axis] || 0) - 1)))"
          @keydown.esc="draft = null"
          @blur="leave"
        />
      </label>
    </div>
    <p v-if="error" :id="errorId" class="field-error" role="alert">{{ capitalize(error) }}</p>
  </div>
</template>

<style scoped>
.caption {
  line-height: var(--control-height);
}
.axis,
.axis input {
  flex: 1;
  width: 0;
}
</style>
