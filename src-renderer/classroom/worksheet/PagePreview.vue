<script setup lang="ts">
import { PAPERS, type Paper } from '#core/worksheet/sheet'
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { useObjectUrl } from '@vueuse/core'

const { picture } = defineProps<{ picture?: Blob; paper: Paper; count: number }>()
const index = defineModel<number>({ required: true })

const url = useObjectUrl(() => picture)
</script>

<template>
  <div class="preview">
    <div class="paper" :style="{ aspectRatio: PAPERS[paper].width / PAPERS[paper].height }">
      <img v-if="url" :src="url" :alt="`Page ${index + 1}`" />
    </div>
    <div class="row">
      <button
        type="button"
        class="icon-button"
        title="Previous page"
        aria-label="Previous page"
        :disabled="index === 0"
        @click="index--"
      >
        <ChevronLeft />
      </button>
      <span class="muted figures" role="status">Page {{ index + 1 }} of {{ count }}</span>
      <button
        type="button"
        class="icon-button"
        title="Next page"
        aria-label="Next page"
        :disabled="index === count - 1"
        @click="index++"
      >
        <ChevronRight />
      </button>
    </div>
  </div>
</template>

<style scoped>
.preview {
  display: grid;
  gap: 6px;
  justify-items: center;
}
img {
  display: block;
  width: 100%;
  height: 100%;
}
.paper {
  background: #fff;
  height: min(520px, 100vh - 250px);
  border: 1px solid var(--border);
  box-shadow: 0 2px 8px #0003;
}
</style>
