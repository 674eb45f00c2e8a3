<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed } from 'vue'
import { keyHint } from '../ui/commands/registry'
import type { LevelDocument } from '../workspace/documents/level-document'
import { contributions } from '../features'
import { useLayout, type Area } from './layout-store'
import PanelResizer from './PanelResizer.vue'

const { area, document } = defineProps<{ area: Area; label: string; document: LevelDocument }>()

const state = useLayout()[area]
const all = contributions(`${area}Panels`)
const panels = computed(() => all.filter((panel) => panel.isOffered?.(document) ?? true))
const open = computed(() => panels.value.find(({ id }) => id === state.panel) ?? all[0])
const tabs = computed(() => panels.value.filter((panel) => !panel.isTucked || panel === open.value))
/** A panel of the whole tab outlasts a change of level. */
const ownerKey = computed(() => (open.value.isOffered ? document.tab : document).id)
</script>

<template>
  <TabsRoot
    v-if="state.visible && open"
    as="section"
    class="panel-area"
    :class="area"
    :style="{ '--size': `${state.size}px` }"
    :aria-label="label"
    :model-value="open.id"
    @update:model-value="state.panel = String($event)"
  >
    <PanelResizer v-model="state.size" :area :label="`Size of ${label}`" />
    <div class="panel-header">
      <TabsList class="panel-tabs" :aria-label="label">
        <TabsTrigger
          v-for="panel in tabs"
          :key="panel.id"
          class="panel-tab"
          :value="panel.id"
          :title="panel.title + keyHint(`view.panel.${panel.id}`)"
        >
          {{ panel.title }}
          <span v-if="panel.badge?.()" class="badge figures">{{ panel.badge() }}</span>
        </TabsTrigger>
      </TabsList>
      <div v-if="open.toolbar" class="row toolbar">
        <component :is="open.toolbar" :key="ownerKey" :document />
      </div>
    </div>
    <TabsContent :key="open.id" class="panel-content" :value="open.id" tabindex="-1">
      <component :is="open.component" :key="ownerKey" :document />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.panel-area {
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.side {
  grid-area: side;
  width: min(var(--size), 45vw);
  border-left: 1px solid var(--border);
}
.dock {
  grid-area: dock;
  height: min(var(--size), 60vh);
  border-top: 1px solid var(--border);
}
.panel-header {
  display: flex;
  flex: none;
  gap: 12px;
  min-height: 37px;
  padding: 0 6px;
  border-bottom: 1px solid var(--border);
}
.panel-tabs {
  display: flex;
}
.side .panel-tabs {
  flex: 1;
  justify-content: space-between;
  min-width: 0;
}
.panel-tab {
  display: flex;
  gap: 5px;
  align-items: center;
  padding: 0 10px;
  color: var(--text-muted);
  font-weight: 500;
  outline-offset: -3px;
}
.side .panel-tab {
  padding: 0 4px;
}
@media (width < 1100px) {
  .panel-header {
    gap: 6px;
  }
  .dock .panel-tab {
    padding: 0 6px;
  }
}
.panel-tab:hover,
.panel-tab[data-state='active'] {
  color: var(--text);
}
.panel-tab[data-state='active'] {
  box-shadow: inset 0 -2px var(--accent);
}
.badge {
  padding: 0 6px;
  border-radius: 8px;
  background: var(--accent-soft);
  font-size: 11px;
}
.toolbar {
  flex: 1;
  flex-wrap: wrap;
  row-gap: 4px;
  min-width: 0;
  padding: 4px 0;
}
.panel-content {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
  outline: none;
}
</style>
