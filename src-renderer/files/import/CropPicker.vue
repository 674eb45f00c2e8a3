<script setup lang="ts">
import { clamp, useObjectUrl } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { Position } from '#core/maze/cell'
import type { Rect, Size } from '#core/maze/region'

/** A picture, on which a drag marks the part to read. */
const { png, size, crop } = defineProps<{ png: Uint8Array; size: Size; crop: Rect }>()
const emit = defineEmits<{ choose: [crop: Rect] }>()

const LARGEST = { width: 280, height: 150 }
/** In pixels of the screen. A shorter drag is a click. */
const LEAST_DRAG = 4

const url = useObjectUrl(new Blob([png as Uint8Array<ArrayBuffer>], { type: 'image/png' }))
const scale = computed(() => Math.min(LARGEST.width / size.width, LARGEST.height / size.height))
const drag = shallowRef<{ from: Position; to: Position }>()

const shown = computed((): Rect => {
  if (!drag.value) return crop
  const { from, to } = drag.value
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)]
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width, height }
})

const pixels = (length: number) => `${length * scale.value}px`

function pixelAt(event: PointerEvent): Position {
  const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect()
  const within = (at: number, most: number) => clamp(Math.round(at / scale.value), 0, most)
  return {
    x: within(event.clientX - left, size.width),
    y: within(event.clientY - top, size.height),
  }
}

function press(event: PointerEvent) {
  ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
  drag.value = { from: pixelAt(event), to: pixelAt(event) }
}

function release() {
  const { width, height } = shown.value
  if (drag.value && Math.min(width, height) * scale.value >= LEAST_DRAG) emit('choose', shown.value)
  drag.value = undefined
}
</script>

<template>
  <div
    class="picker"
    title="Drag over the part to read"
    :style="{ width: pixels(size.width), height: pixels(size.height) }"
    @pointerdown.left="press"
    @pointermove="drag &&= { ...drag, to: pixelAt($event) }"
    @pointerup="release"
    @pointercancel="drag = undefined"
  >
    <img :src="url" alt="The picture" draggable="false" :class="{ crisp: scale > 1 }" />
    <div
      class="crop"
      :style="{
        left: pixels(shown.x),
        top: pixels(shown.y),
        width: pixels(shown.width),
        height: pixels(shown.height),
      }"
    />
  </div>
</template>

<style scoped>
.picker {
  position: relative;
  justify-self: center;
  overflow: hidden;
  background: white;
  cursor: crosshair;
  touch-action: none;
}
img {
  display: block;
  width: 100%;
  height: 100%;
}
.crisp {
  image-rendering: pixelated;
}
.crop {
  position: absolute;
  border: 1px solid var(--accent);
  box-shadow: 0 0 0 300px rgb(0 0 0 / 45%);
}
</style>
