<script setup lang="ts">
import { thingFigure } from '#core/art/thing-figure'
import type { AnyThing, ThingKind } from '#core/level/level'
import { capitalize } from '#core/wording'
import { computed, ref } from 'vue'
import FigureIcon from '../../workspace/canvas/art/FigureIcon.vue'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { hasCommandKey, shortcutsFor } from '../../ui/keys'
import type { LevelDocument } from '../../workspace/documents/level-document'
import { remove } from '../placement/actions'
import VirtualList from '../../ui/VirtualList.vue'
import { nameOf } from './arrange'
import ThingAmounts from './ThingAmounts.vue'

const { document, kind, things, rows } = defineProps<{
  document: LevelDocument
  kind: ThingKind
  things: readonly AnyThing[]
  /** Indexes in `things`. */
  rows: readonly number[]
}>()

const thingAt = (row: number) => things[rows[row]]
const isSelected = (row: number) => document.state.selectedIds.has(thingAt(row).id)

const pickedId = ref<number>()
let anchor = 0

/** The row last picked, or else the first one that was selected on the canvas. */
const current = computed(() => {
  const ids = document.state.selectedIds
  if (ids.size === 0) return -1
  const [all, id] = [things, pickedId.value]
  const picked = rows.findIndex((index) => all[index].id === id)
  return picked >= 0 && isSelected(picked)
    ? picked
    : rows.findIndex((index) => ids.has(all[index].id))
})

function selectRows(from: number, to: number) {
  const all = things
  document.select(rows.slice(Math.min(from, to), Math.max(from, to) + 1).map((index) => all[index]))
}

function pick(row: number, event: MouseEvent | KeyboardEvent) {
  const thing = thingAt(row)
  const extendsRange = event.shiftKey && current.value >= 0
  if (!extendsRange) anchor = row
  else if (thingAt(current.value).id !== pickedId.value) anchor = current.value
  if (hasCommandKey(event)) document.toggleSelected(thing)
  else selectRows(anchor, row)
  pickedId.value = thing.id
  useCanvas().reveal(document, thing)
}

function handleKey(event: KeyboardEvent) {
  const shortcuts = shortcutsFor(event)
  if (shortcuts.includes('Ctrl+A')) selectRows(0, rows.length)
  else if (shortcuts.includes('Delete')) remove(document, kind, document.selected(kind))
  else if (shortcuts.includes('Enter')) showCurrent()
  else return
  event.preventDefault()
}

function showCurrent() {
  if (current.value >= 0) useCanvas().showCell(document, thingAt(current.value))
}
</script>

<template>
  <VirtualList
    v-slot="{ index: row }"
    multiple
    :label="capitalize(kind)"
    :count="rows.length"
    :current
    :is-selected
    @pick="pick"
    @keydown="handleKey"
    @dblclick="showCurrent"
  >
    <FigureIcon :figure="thingFigure(document.level, thingAt(row))" />
    <span v-if="kind === 'heroes' && things.length > 1" class="muted figures">{{
      rows[row] + 1
    }}</span>
    <span class="name truncate">{{ nameOf(thingAt(row)) }}</span>
    <ThingAmounts :thing="thingAt(row)" />
    <span class="muted figures position">({{ thingAt(row).x }}, {{ thingAt(row).y }})</span>
  </VirtualList>
</template>

<style scoped>
.name {
  flex: 1;
}
.position {
  flex: none;
  min-width: 48px;
  text-align: right;
  white-space: nowrap;
}
</style>
