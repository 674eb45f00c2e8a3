<script setup lang="ts">
import { X } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { keyHint, runCommand } from '../../ui/commands/registry'
import { useDocuments } from '../../workspace/documents/documents-store'
import type { LevelDocument } from '../../workspace/documents/level-document'

const documents = useDocuments()
const strip = useTemplateRef('strip')

function close(document: LevelDocument) {
  documents.active = document
  runCommand('file.close')
}

const showActive = () =>
  strip.value?.querySelector('.active')?.scrollIntoView({ inline: 'nearest' })
watch(() => documents.active, showActive, { flush: 'post' })
useResizeObserver(strip, showActive)
</script>

<template>
  <div class="tabs row">
    <nav
      ref="strip"
      class="tab-strip sideways"
      aria-label="Open levels"
      @wheel.passive="strip!.scrollLeft += $event.deltaY"
    >
      <div
        v-for="document in documents.all"
        :key="document.tab.id"
        class="tab"
        :class="{ active: document === documents.active }"
        @auxclick.middle="close(document)"
      >
        <button
          class="name"
          :title="document.title"
          :aria-current="document === documents.active"
          @click="documents.active = document"
        >
          <span class="truncate">{{ document.title }}</span>
          <span v-if="document.isUnsaved" class="unsaved" role="img" aria-label="unsaved" />
        </button>
        <button
          class="icon-button small"
          :aria-label="`Close ${document.title}`"
          :title="`Close${keyHint('file.close')}`"
          @click="close(document)"
        >
          <X />
        </button>
      </div>
    </nav>
    <CommandButton command="file.new" />
  </div>
</template>

<style scoped>
.tabs {
  flex: 1000 1 240px;
  gap: 2px;
  min-width: 0;
  max-width: max-content;
  height: var(--row-height);
  padding-right: 2px;
}
.tab-strip {
  display: flex;
  align-self: stretch;
}
.tab {
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  min-width: 110px;
  max-width: 240px;
  padding-right: 6px;
  border-right: 1px solid var(--border);
  color: var(--text-muted);
}
.tab.active {
  flex-shrink: 0;
  background: var(--surface);
  color: var(--text);
  box-shadow: inset 0 2px var(--accent);
}
.name {
  display: flex;
  flex: 1;
  gap: 7px;
  align-items: center;
  align-self: stretch;
  min-width: 0;
  padding: 0 6px 0 14px;
  outline-offset: -2px;
}
.unsaved {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--accent);
}
</style>
