<script setup lang="ts">
import { clamp } from '@vueuse/core'
import type { Area } from './layout-store'

const { area } = defineProps<{ area: Area; label: string }>()
const size = defineModel<number>({ required: true })

const isSide = area === 'side'
const [least, most] = isSide ? [272, 640] : [120, 720]
const KEY_STEP = 16

const resize = (wanted: number) => (size.value = Math.round(clamp(wanted, least, most)))

function drag(event: PointerEvent) {
  const handle = event.currentTarget as HTMLElement
  if (event.type === 'pointerdown') handle.setPointerCapture(event.pointerId)
  else if (handle.hasPointerCapture(event.pointerId)) {
    const { right, bottom } = handle.parentElement!.getBoundingClientRect()
    resize(isSide ? right - event.clientX : bottom - event.clientY)
  }
}
</script>

<template>
  <div
    class="resizer"
    :class="isSide ? 'upright' : 'level'"
    role="separator"
    tabindex="0"
    :aria-label="label"
    :aria-orientation="isSide ? 'vertical' : 'horizontal'"
    :aria-valuenow="size"
    :aria-valuemin="least"
    :aria-valuemax="most"
    @pointerdown="drag"
    @pointermove="drag"
    @keydown.left.up.prevent="resize(size + KEY_STEP)"
    @keydown.right.down.prevent="resize(size - KEY_STEP)"
  />
</template>

<style scoped>
.resizer {
  position: absolute;
  z-index: 5;
  outline: none;
  touch-action: none;
}
.resizer:is(:hover, :focus-visible) {
  background: var(--accent);
}
.upright {
  inset: 0 auto 0 -2px;
  width: 4px;
  cursor: col-resize;
}
.level {
  inset: -2px 0 auto;
  height: 4px;
  cursor: row-resize;
}
</style>
