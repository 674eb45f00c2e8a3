<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core'
import { computed } from 'vue'

/** The start of a text, or a picture if `type` names its kind. */
const { bytes, type } = defineProps<{ bytes: Uint8Array<ArrayBuffer>; type?: string }>()

const MOST_TEXT_BYTES = 20_000
/** Showing a larger picture would stall the window. */
const MOST_PICTURE_BYTES = 2 ** 20

const url = useObjectUrl(
  computed(() => (type && bytes.length <= MOST_PICTURE_BYTES ? new Blob([bytes], { type }) : null)),
)
const text = computed(() => {
  const start = new TextDecoder().decode(bytes.subarray(0, MOST_TEXT_BYTES), { stream: true })
  return bytes.length > MOST_TEXT_BYTES ? `${start}…` : start
})
</script>

<template>
  <img v-if="url" :src="url" alt="Preview" />
  <p v-else-if="type" class="empty">The picture is too large for a preview.</p>
  <pre v-else tabindex="0" role="group" aria-label="Preview">{{ text }}</pre>
</template>

<style scoped>
img {
  width: 100%;
  height: 100%;
  padding: 12px;
  object-fit: contain;
}
pre {
  height: 100%;
  margin: 0;
  padding: 10px 12px;
  overflow: auto;
  outline-offset: -2px;
  font: 11.5px/1.3 var(--monospace);
  user-select: text;
}
</style>
