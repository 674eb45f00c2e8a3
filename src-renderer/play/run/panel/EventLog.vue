<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCanvas } from '../../../workspace/canvas/canvas-store'
import { useDocuments } from '../../../workspace/documents/documents-store'
import VirtualList from '../../../ui/VirtualList.vue'
import type { Playback } from '../playback'
import EventRow from './EventRow.vue'

/** All the events of a run. Those still to come are faint. */
const { playback } = defineProps<{ playback: Playback }>()

/** An element can be only so tall, so a longer log is listed a page at a time. */
const PAGE = 500_000

const picked = ref(-1)
const eventAt = (index: number) => playback.recorded.events.slice(index, index + 1)[0]

const current = computed(() => {
  const { events, turn } = playback.timeline
  return eventAt(picked.value)?.turn === turn ? picked.value : events.countThrough(turn) - 1
})
const first = computed(() => Math.max(0, Math.floor(current.value / PAGE)) * PAGE)
const count = computed(() => Math.min(PAGE + 1, playback.recorded.events.length - first.value))

function pick(row: number): void {
  picked.value = first.value + row
  const event = eventAt(picked.value)
  playback.goTo(event.turn)
  useCanvas().reveal(useDocuments().active!, event)
}
</script>

<template>
  <div class="log">
    <VirtualList
      v-if="count > 0"
      v-slot="{ index }"
      label="Log"
      :count
      :current="current - first"
      :row-height="22"
      @pick="pick"
    >
      <EventRow
        :event="eventAt(first + index)"
        :heroes="playback.recorded.heroes"
        :turn="playback.timeline.turn"
      />
    </VirtualList>
    <p v-else class="empty">No pickups, fights or escapes so far.</p>
  </div>
</template>

<style scoped>
.log {
  display: flex;
  flex-direction: column;
  justify-content: center;
  min-height: 0;
  padding: 3px 0;
}
</style>
