<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { LevelDocument } from '../workspace/documents/level-document'
import { fileState } from './file-state'
import { askToCheckFile, keepOwnVersion, takeOutsideChange } from './outside-changes'
import { save } from './save'

const { document } = defineProps<{ document: LevelDocument }>()
const change = computed(() => fileState(document).outsideChange)
</script>

<template>
  <div v-if="change" class="banner row" role="alert">
    <TriangleAlert />
    <template v-if="change.kind === 'deleted'">
      <p class="prose spacer">{{ document.title }} was deleted or moved. This tab still has it.</p>
      <button class="button" title="Write the level to disk again" @click="save(document)">
        Save
      </button>
    </template>
    <template v-else>
      <p class="prose spacer">
        {{ document.title }} has changed on disk.
        <span class="muted">{{ change.problem }}</span>
      </p>
      <button
        class="button"
        title="Take the file's version; Undo brings yours back"
        @click="takeOutsideChange(document)"
      >
        Reload
      </button>
    </template>
    <button
      class="button"
      title="Go on with the level as it is here"
      @click="keepOwnVersion(document)"
    >
      Keep Mine
    </button>
  </div>
  <div v-else-if="fileState(document).isUnchecked" class="banner row" role="status">
    <TriangleAlert />
    <p class="prose spacer">
      This is {{ document.title }} as of your last visit. The file may have changed since.
    </p>
    <button class="button" title="Let this page read the file" @click="askToCheckFile(document)">
      Check the File
    </button>
  </div>
</template>

<style scoped>
.banner {
  gap: 8px;
  padding: 6px 10px;
  border-bottom: 1px solid var(--border);
  background: color-mix(in srgb, var(--warning) 12%, var(--surface));
}
.lucide {
  color: var(--warning);
}
</style>
