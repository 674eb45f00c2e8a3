<script setup lang="ts" generic="Item">
import { FolderOpen, X } from '@lucide/vue'
import { showProblem } from '../../../files/problems'
import { chooseFolder, type FolderSource } from './folder-source'
import type { Folder } from './read-folders'

const { read } = defineProps<{
  label: string
  /** What is used until a folder is chosen. */
  otherwise: string
  count: string
  read: (source: FolderSource) => Promise<Folder<Item>>
}>()
const folder = defineModel<Folder<Item> | null>({ required: true })
const isReading = defineModel<boolean>('isReading')

async function choose(): Promise<void> {
  const source = await chooseFolder()
  if (!source) return
  isReading.value = true
  folder.value = await read(source).finally(() => (isReading.value = false))
}
</script>

<template>
  <div class="choice" role="group" :aria-label="label">
    <span class="muted">{{ label }}</span>
    <div class="row">
      <button
        type="button"
        class="button"
        title="Its files are read anew for each contest"
        @click="choose().catch(showProblem('Could not read the folder'))"
      >
        <FolderOpen /> Choose a Folder…
      </button>
      <span v-if="isReading" class="muted">Reading…</span>
      <span v-else class="truncate">{{ count }} in {{ folder?.source.name ?? otherwise }}</span>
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
    <p v-if="folder?.warnings.length" class="warning prose">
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
