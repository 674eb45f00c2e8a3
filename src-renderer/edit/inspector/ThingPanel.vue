<script setup lang="ts">
import { KINDS, type ThingKind } from '#core/mechanics/kinds'
import { formatCount } from '#core/limits'
import { computed, ref } from 'vue'
import CommandButton from '../../ui/commands/CommandButton.vue'
import { shortcutsFor } from '../../ui/keys'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { KIND_VIEWS } from '../kinds/kinds'
import { arrange, sortsOf, type Sort } from './arrange'
import { selectOwnThingsForKey } from './own-things'
import ThingForm from './ThingForm.vue'
import ThingList from './ThingList.vue'

const { document, kind } = defineProps<{ document: LevelDocument; kind: ThingKind }>()

const singular = KINDS[kind].one
const { key } = KIND_VIEWS[kind]
const sorts = sortsOf(kind)

const search = ref('')
const sort = ref<Sort>('order')
const things = computed(() => document.level.things(kind))
const rows = computed(() => arrange(things.value, search.value, sort.value))
const selected = computed(() => document.selected(kind))

const claimKey = (event: KeyboardEvent) => selectOwnThingsForKey(document, kind, event)

/** Left alone, the key would undo an edit of the level. */
function undoSearch(event: KeyboardEvent) {
  if (!search.value || !shortcutsFor(event).includes('Ctrl+Z')) return
  event.preventDefault()
  search.value = ''
}
</script>

<template>
  <div class="row controls">
    <input
      v-model="search"
      class="input search"
      type="search"
      :aria-label="`Search ${kind}`"
      :placeholder="things.length > 1 ? `Search ${formatCount(things.length)}` : 'Search'"
      title="By name, type, key or behavior, or by position as x, y"
      @keydown="undoSearch"
    />
    <select v-model="sort" class="input" :aria-label="`Sort ${kind}`" title="Sort">
      <option v-for="{ value, label } in sorts" :key="value" :value>{{ label }}</option>
    </select>
    <CommandButton :command="`level.add.${kind}`" :aria-label="`Add ${singular}`"
      >Add</CommandButton
    >
  </div>
  <p v-if="things.length === 0" class="empty">
    No {{ kind }} yet. Press Add, or
    <template v-if="key"
      >press <kbd>{{ key }}</kbd></template
    ><template v-else>pick it in the palette</template> and click a cell.
  </p>
  <p v-else-if="rows.length === 0" class="empty">No {{ singular }} matches that.</p>
  <ThingList v-else :document :kind :things :rows class="list" @keydown="claimKey" />
  <ThingForm
    v-if="selected.length > 0"
    :key="`${selected[0].id} ${selected.length}`"
    :document
    :kind
    :things="selected"
    @keydown="claimKey"
  />
  <p v-else-if="rows.length > 0" class="empty">Select one to edit it. Shift selects several.</p>
</template>

<style scoped>
.controls {
  padding: 8px;
}
.search {
  flex: 1;
  width: 0;
}
.list {
  min-height: 56px;
}
</style>
