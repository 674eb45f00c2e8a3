<script setup lang="ts" generic="Item">
import { FolderOpen, X } from '@lucide/vue'
import { shallowRef, useTemplateRef } from 'vue'
import type { Folder } from './read-folders'

const { read } = defineProps<{
  label: string
  /** What is used until a folder is chosen. */
  otherwise: string
  count: string
  read: (files: File[]) => Promise<Folder<Item>>
}>()
const folder = defineModel<Folder<Item> | null>({ required: true })
const isReading = defineModel<boolean>('isReading')
const input = useTemplateRef('input')
const isEmpty = shallowRef(false)

async function take(): Promise<void> {
  const files = [...input.value!.files!]
  // So that the same folder can be chosen again, with its newer files.
  input.value!.value = ''
  isEmpty.value = files.length === 0
  if (isEmpty.value) return
  isReading.value = true
  folder.value = await read(files).finally(() => (isReading.value = false))
}
</script>

<template>
  <div class="choice" role="group" :aria-label="label">
    <span class="muted">{{ label }}</span>
    <div class="row">
      <input ref="input" type="file" webkitdirectory hidden @change="take" />
      <button
        type="button"
        class="button"
        title="Its files are read as they are now"
        @click="input!.click()"
      >
        <FolderOpen /> Choose a Folder…
      </button>
      <span v-if="isReading" class="muted">Reading…</span>
      <span v-else class="truncate">{{ count }} in {{ folder?.name ?? otherwise }}</span>
      <button
        v-if="folder"
        type="button"
        class="icon-button small"
        :title="`Use ${otherwise}`"
        :aria-label="`Use ${otherwise}`"
        @click="folder = null"
      >
        <X />
      </button>
    </div>
    <p v-if="isEmpty" class="warning">That folder is empty.</p>
    <p v-else-if="folder?.warnings.length" class="warning prose">
      {{ folder.warnings.join('\n') }}
    </p>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  grid-template-columns: 72px minmax(0, 1fr);
  gap: 3px 8px;
  align-items: center;
}
.warning {
  grid-column: 2;
  max-height: 52px;
  overflow-y: auto;
  color: var(--warning);
}
</style>
