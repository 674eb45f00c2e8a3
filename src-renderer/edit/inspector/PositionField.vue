<script setup lang="ts">
import { wholeNumberProblem } from '#core/limits'
import type { Position } from '#core/maze/cell'
import { capitalize } from '#core/wording'
import { useId } from 'vue'
import { parseNumber } from '../../ui/parse-number'
import { useDraft } from '../../ui/use-draft'

// x and y are judged as a pair: the way to an open cell may lead through a wall.
const { modelValue, size, validate } = defineProps<{
  label: string
  modelValue: Position
  size: { width: number; height: number }
  validate: (cell: Position) => string | null
  /** Tells the inputs of a second position from those of the first. */
  prefix?: string
}>()
const emit = defineEmits<{ 'update:modelValue': [cell: Position] }>()

const AXES = ['x', 'y'] as const
type Axis = (typeof AXES)[number]
type Typed = Record<Axis, string>

const errorId = useId()
const parse = (text: string) => parseNumber(text, { fractions: false })
const cellOf = ({ x, y }: Typed) => ({ x: parse(x), y: parse(y) })

function axisProblem(axis: Axis, value: number): string | null {
  const max = (axis === 'x' ? size.width : size.height) - 1
  if (Number.isNaN(value)) return `Enter ${axis} as a number, 0 to ${max}`
  return wholeNumberProblem(axis, value, { min: 0, max })
}

const { shown, error, isInvalid, enter, onInput, listeners } = useDraft<Typed>({
  value: () => ({ x: String(modelValue.x), y: String(modelValue.y) }),
  problem(typed) {
    const cell = cellOf(typed)
    return axisProblem('x', cell.x) ?? axisProblem('y', cell.y) ?? validate(cell)
  },
  accept: (typed) => emit('update:modelValue', cellOf(typed)),
})

const withAxis = (axis: Axis, text: string): Typed => ({ ...shown.value!, [axis]: text })

const nudge = (axis: Axis, step: number) =>
  enter(withAxis(axis, String(Math.max(0, (parse(shown.value![axis]) || 0) + step))))
</script>

<template>
  <div class="field" v-bind="listeners">
    <span class="muted caption">{{ label }}</span>
    <div class="row">
      <label v-for="axis in AXES" :key="axis" class="row axis">
        <span class="muted">{{ axis }}</span>
        <input
          class="input"
          inputmode="numeric"
          autocomplete="off"
          :value="shown![axis]"
          :aria-label="prefix && `${prefix} ${axis}`"
          :aria-invalid="isInvalid"
          :aria-describedby="error ? errorId : undefined"
          @input="onInput($event, shown![axis], (text) => withAxis(axis, text))"
          @keydown.up.prevent="nudge(axis, 1)"
          @keydown.down.prevent="nudge(axis, -1)"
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
