<script setup lang="ts">
import { formatCount } from '#core/limits'
import { isDeath, type EventType } from '#core/simulation/events'
import { computed } from 'vue'
import CommandButton from '../../../ui/commands/CommandButton.vue'
import type { Playback } from '../playback'

/** A slider over the turns of a run, with its fights, deaths and escapes marked. */
const { playback } = defineProps<{ playback: Playback }>()

/** With more events than this, marks would be one solid line. */
const MOST_MARKED = 5000
const MARK_KINDS: Partial<Record<EventType, string>> = { fight: 'fight', escape: 'escape' }

const last = computed(() => playback.recorded.explored)
const length = computed(() => `${formatCount(last.value)}${playback.isExplored ? '' : '…'}`)
const percentOf = (turn: number) => `${((100 * turn) / Math.max(1, last.value)).toFixed(1)}%`

const marks = computed(() => {
  const { events } = playback.recorded
  const byPlace = new Map<string, { kind: string; left: string }>()
  for (const { type, turn } of events.length > MOST_MARKED ? [] : events.slice()) {
    const kind = isDeath(type) ? 'death' : MARK_KINDS[type]
    if (!kind) continue
    const mark = { kind, left: percentOf(turn) }
    byPlace.set(`${mark.kind} ${mark.left}`, mark)
  }
  return byPlace
})
</script>

<template>
  <div class="turn-scrubber row">
    <CommandButton command="run.previousFight" />
    <CommandButton command="run.nextFight" />
    <div class="track" :style="{ '--played': percentOf(playback.target) }">
      <div v-memo="[marks]" class="marks">
        <i v-for="[key, { kind, left }] in marks" :key :class="kind" :style="{ left }" />
      </div>
      <input
        type="range"
        aria-label="Turn"
        :max="last"
        :value="playback.target"
        @input="playback.goTo(($event.target as HTMLInputElement).valueAsNumber)"
      />
    </div>
    <span
      class="count figures"
      :style="{ minWidth: `${2 * length.length + 7}ch` }"
      data-testid="run-turn"
    >
      Turn {{ formatCount(playback.timeline.turn) }} <span class="muted">of {{ length }}</span>
    </span>
  </div>
</template>

<style scoped>
.turn-scrubber {
  --control-height: 22px;
  --thumb: 12px;
  gap: 2px;
  height: 30px;
  padding: 0 12px 0 8px;
  border-bottom: 1px solid var(--border);
}
.track {
  position: relative;
  flex: 1;
  height: 100%;
  margin: 0 6px;
}
.marks {
  position: absolute;
  inset: calc(50% - 2px) calc(var(--thumb) / 2);
  border-radius: 2px;
  background: linear-gradient(to right, var(--accent) var(--played), var(--border-strong) 0);
}
.marks i {
  position: absolute;
  bottom: 6px;
  translate: -50%;
}
.fight {
  width: 2px;
  height: 5px;
  background: var(--text-muted);
}
.death,
.escape {
  z-index: 1;
  width: 6px;
  height: 6px;
}
.death {
  background: var(--danger);
  rotate: 45deg;
}
.escape {
  border-radius: 50%;
  background: var(--success);
}
input {
  position: absolute;
  z-index: 2;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: var(--radius);
  background: none;
  outline: none;
  appearance: none;
  cursor: pointer;
}
input::-webkit-slider-thumb {
  width: var(--thumb);
  height: var(--thumb);
  border-radius: 50%;
  background: var(--accent);
  box-shadow: 0 0 0 2px var(--surface);
  appearance: none;
}
input:focus-visible::-webkit-slider-thumb {
  box-shadow:
    0 0 0 2px var(--surface),
    0 0 0 4px var(--accent);
}
.count {
  text-align: right;
  white-space: nowrap;
}
</style>
