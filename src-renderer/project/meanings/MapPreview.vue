<script setup lang="ts">
import { computed } from 'vue'
import type { Reading } from '#core/formats/reading'
import type { Position } from '#core/maze/cell'
import { outlineCells, type Frame } from '#drawing/frame'
import type { ImportOptions } from '../../files/file-state'
import { useTrial } from '../../files/preview/use-trial'
import type { Content } from '../../files/work/level-jobs'
import LevelPreview from '../../workspace/canvas/LevelPreview.vue'
import { artStrength, loadArt } from '../art/art-state'

/** A map with its art, and a frame around each of its objects. A click picks their type. */
const { content, options, reading } = defineProps<{
  content: Content
  options: ImportOptions
  reading: Reading
}>()
const picked = defineModel<string>()

const wanted = computed(() => JSON.stringify([reading.choices.levels, reading.grid]))
const { result: art } = useTrial(wanted, (_, signal) =>
  loadArt(content, options, reading.grid, signal),
)

const drawArt = (frame: Frame) => art.value?.painter?.draw(frame, artStrength().value / 100)

function drawObjects(frame: Frame): void {
  for (const { x, y, type, meaning } of reading.objects!) {
    if (type !== picked.value && meaning !== 'wall')
      outlineCells(frame, meaning ? '#ffffffa0' : '#f59e0b', x, y)
  }
  for (const { x, y, type } of reading.objects!) {
    if (type === picked.value)
      outlineCells(frame, frame.palette.accent, x - 0.25, y - 0.25, 1.5, 1.5)
  }
}

/** @param reach In cells: how far a click may be off. */
function pick(at: Position, reach: number): void {
  let nearest = { distance: Math.max(1, reach), type: undefined as string | undefined }
  for (const { x, y, type } of reading.objects!) {
    const distance = Math.hypot(x + 0.5 - at.x, y + 0.5 - at.y)
    if (distance < nearest.distance) nearest = { distance, type }
  }
  picked.value = nearest.type
}
</script>

<template>
  <LevelPreview
    class="map-preview"
    :level="reading.level"
    label="Preview"
    :under="drawArt"
    :over="drawObjects"
    @pick="pick"
  />
</template>

<style scoped>
.map-preview {
  cursor: pointer;
}
</style>
