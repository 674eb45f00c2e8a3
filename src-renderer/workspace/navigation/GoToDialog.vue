<script setup lang="ts">
import type { Position } from '#core/maze/cell'
import type { Maze } from '#core/maze/maze'
import { ref } from 'vue'
import AppDialog from '../../ui/AppDialog.vue'
import TextField from '../../ui/TextField.vue'

const { maze } = defineProps<{ maze: Maze }>()
const emit = defineEmits<{ close: [cell?: Position] }>()

const text = ref('0, 0')
const bounds = `x is 0 to ${maze.width - 1} and y is 0 to ${maze.height - 1}`

function parse(typed: string): Position | undefined {
  const found = /^\s*\(?\s*(\d+)[\s,;]+(\d+)\s*\)?\s*$/.exec(typed)
  return found ? { x: Number(found[1]), y: Number(found[2]) } : undefined
}

function problem(typed: string): string | null {
  const cell = parse(typed)
  if (!cell) return 'Enter x and y, such as 3, 7'
  return maze.contains(cell.x, cell.y) ? null : `That is outside the level: ${bounds}`
}
</script>

<template>
  <AppDialog
    title="Go to cell"
    submit-label="Go"
    :width="360"
    @submit="emit('close', parse(text))"
    @cancel="emit('close')"
  >
    <TextField v-model="text" label="Cell" :hint="bounds" :validate="problem" />
  </AppDialog>
</template>
