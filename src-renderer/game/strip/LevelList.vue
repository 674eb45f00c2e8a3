<script setup lang="ts">
import { clamp, useElementSize } from '@vueuse/core'
import { computed, ref, useId, useTemplateRef, watch, watchEffect } from 'vue'
import { adoptDroppedFiles } from '../../files/open'
import { runCommand } from '../../ui/commands/registry'
import { finishTyping } from '../../ui/typing'
import { useCanvas } from '../../workspace/canvas/canvas-store'
import { isOpen, type Entry, type GameDocument } from '../../workspace/documents/game-document'
import { mendLevel, moveLevel } from '../levels/edit-levels'
import { bringIn } from '../levels/level-files'
import { verdictsOf } from '../review/verdicts'
import LevelCard from './LevelCard.vue'

/** A list box that lies on its side, and makes cards only for the levels in sight. */
const { game } = defineProps<{ game: GameDocument }>()
const { state } = game

const PITCH = 104
const SPARE = 2

const id = useId()
const list = useTemplateRef('list')
const { width } = useElementSize(list)
const scrolled = ref(0)
const levels = computed(() => game.outline.levels)
const current = computed(() => game.indexOf(game.shown))

const first = computed(() => Math.max(0, Math.floor(scrolled.value / PITCH) - SPARE))
const cards = computed(() =>
  levels.value
    .slice(first.value, first.value + Math.ceil(width.value / PITCH) + 2 * SPARE)
    .map((entry, offset) => ({ entry, index: first.value + offset })),
)
watchEffect(() => verdictsOf(game).beginAt(first.value))

function show(entry: Entry | undefined) {
  if (!entry) return
  finishTyping()
  if (!isOpen(entry)) return void mendLevel(game, entry)
  game.show(entry.document)
  if (state.page !== 'level') state.page = null
}

/** The keys go back to the canvas, where Delete means the selection and not the level. */
function pick(entry: Entry) {
  show(entry)
  if (isOpen(entry) && !game.state.page) useCanvas().focus()
}

function onKeydown(event: KeyboardEvent) {
  const { documents, shown } = game
  const step = (by: number) => {
    const document = documents[clamp(documents.indexOf(shown) + by, 0, documents.length - 1)]
    show(levels.value[game.indexOf(document)])
  }
  const page = Math.max(1, Math.floor(width.value / PITCH))
  const actions: Record<string, () => unknown> =
    event.ctrlKey || event.metaKey
      ? {
          ArrowLeft: () => runCommand('game.moveEarlier'),
          ArrowRight: () => runCommand('game.moveLater'),
          d: () => runCommand('game.duplicateLevel'),
        }
      : {
          ArrowLeft: () => step(-1),
          ArrowRight: () => step(1),
          PageUp: () => step(-page),
          PageDown: () => step(page),
          Home: () => step(-Infinity),
          End: () => step(Infinity),
          F2: () => runCommand('game.renameLevel'),
          Delete: () => runCommand('game.deleteLevel'),
        }
  if (!Object.hasOwn(actions, event.key)) return
  event.preventDefault()
  actions[event.key]()
}

const dragged = ref<number | null>(null)
/** How many levels are before the gap that a drag is over. */
const gap = ref<number | null>(null)

function onDragOver(event: DragEvent) {
  if (dragged.value === null && !event.dataTransfer?.types.includes('Files')) return
  event.preventDefault()
  const x = event.clientX - list.value!.getBoundingClientRect().left + list.value!.scrollLeft
  gap.value = clamp(Math.round(x / PITCH), 0, levels.value.length)
}

async function onDrop(event: DragEvent) {
  const [from, to] = [dragged.value, gap.value ?? levels.value.length]
  dragged.value = gap.value = null
  if (from !== null) return moveLevel(game, from, to > from ? to - 1 : to)
  await bringIn(game, await adoptDroppedFiles([...(event.dataTransfer?.files ?? [])]), to)
}

function onDragStart(event: DragEvent, index: number) {
  dragged.value = index
  // Firefox starts no drag without data.
  event.dataTransfer?.setData('application/x-mazewright-place', String(index))
}

watch(
  [current, width],
  () => {
    if (!list.value || width.value === 0) return
    const left = current.value * PITCH
    list.value.scrollLeft = clamp(list.value.scrollLeft, left + PITCH - width.value, left)
    scrolled.value = list.value.scrollLeft
  },
  { flush: 'post' },
)
</script>

<template>
  <div
    ref="list"
    class="level-list"
    role="listbox"
    tabindex="0"
    aria-label="Levels of the game"
    aria-orientation="horizontal"
    :aria-activedescendant="
      cards.some(({ index }) => index === current) ? `${id}-${current}` : undefined
    "
    :style="{ maxWidth: `${levels.length * PITCH + 2}px` }"
    @scroll="scrolled = list!.scrollLeft"
    @wheel.passive="$event.deltaX || $event.shiftKey || (list!.scrollLeft += $event.deltaY)"
    @keydown="onKeydown"
    @dragover="onDragOver"
    @dragleave="gap = null"
    @drop.prevent.stop="onDrop"
    @dragend="dragged = gap = null"
  >
    <div role="none" class="track" :style="{ width: `${levels.length * PITCH}px` }">
      <LevelCard
        v-for="{ entry, index } in cards"
        :id="`${id}-${index}`"
        :key="isOpen(entry) ? entry.document.id : index"
        class="card"
        role="option"
        draggable="true"
        :game
        :entry
        :number="index + 1"
        :aria-selected="index === current && (game.state.page ?? 'level') === 'level'"
        :aria-posinset="index + 1"
        :aria-setsize="levels.length"
        :style="{ left: `${index * PITCH + 2}px`, width: `${PITCH - 4}px` }"
        @click="pick(entry)"
        @dblclick="runCommand('game.renameLevel')"
        @contextmenu="isOpen(entry) ? show(entry) : $event.preventDefault()"
        @dragstart="onDragStart($event, index)"
      />
      <div v-if="gap !== null" role="none" class="gap" :style="{ left: `${gap * PITCH}px` }" />
    </div>
  </div>
</template>

<style scoped>
.level-list {
  flex: 1000 1 0;
  align-self: stretch;
  min-width: 0;
  overflow: auto hidden;
  outline-offset: -2px;
}
.level-list::-webkit-scrollbar {
  height: 8px;
}
.level-list::-webkit-scrollbar-thumb {
  min-width: 40px;
}
.track {
  position: relative;
  height: 100%;
}
.card,
.gap {
  position: absolute;
  top: 4px;
  height: 64px;
}
.gap {
  width: 2px;
  background: var(--accent);
}
</style>
