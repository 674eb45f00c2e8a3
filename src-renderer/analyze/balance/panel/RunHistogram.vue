<script setup lang="ts">
import { formatCount } from '#core/limits'
import type { Estimate } from '#core/simulation/batch/estimates'
import type { Bar } from '#core/simulation/batch/report'
import { computed, ref } from 'vue'
import { AMOUNT, formatShare } from '../wording'
import EstimateFigure from './EstimateFigure.vue'

/** Its bars are buttons, so that the keyboard can replay a run of each too. */
const { title, bars, runs } = defineProps<{
  title: string
  bars: readonly Bar[]
  runs: number
  mean: Estimate
  before?: Estimate
}>()
defineEmits<{ pick: [seed: number, range: string] }>()

const pointed = ref(-1)
const tallest = computed(() => Math.max(...bars.map(({ count }) => count)))

function rangeOf({ from, to }: Bar): string {
  const range = from === to ? formatCount(from) : `${formatCount(from)}–${formatCount(to)}`
  return `${range} ${title.toLowerCase()}`
}

const describe = (bar: Bar) => `${rangeOf(bar)}: ${formatShare(bar.count / runs)} of runs`

/** By hand: a library's component for each bar is too slow to renew several times a second. */
function moveFocus({ key, target, currentTarget }: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key]
  if (!step) return
  const filled = [...(currentTarget as Element).querySelectorAll<HTMLElement>(':enabled')]
  filled[filled.indexOf(target as HTMLElement) + step]?.focus()
}
</script>

<template>
  <div class="histogram">
    <div class="caption">
      <h2 class="heading">{{ title }}</h2>
      <EstimateFigure :estimate="mean" :before :unit="AMOUNT" :data-testid="`mean-${title}`" />
    </div>
    <div
      class="bars"
      role="toolbar"
      :aria-label="`Runs by ${title.toLowerCase()}`"
      @keydown="moveFocus"
    >
      <button
        v-for="(bar, index) in bars"
        :key="index"
        type="button"
        class="bar"
        :tabindex="index === 0 ? 0 : -1"
        :disabled="bar.seed === null"
        :aria-label="describe(bar)"
        title="Replay one of these runs"
        @pointerenter="pointed = index"
        @focus="pointed = index"
        @pointerleave="pointed = -1"
        @blur="pointed = -1"
        @click="$emit('pick', bar.seed!, rangeOf(bar))"
      >
        <i v-if="bar.count > 0" :style="{ height: `${(100 * bar.count) / tallest}%` }" />
      </button>
    </div>
    <div class="axis muted" aria-hidden="true">
      <span v-if="bars[pointed]" class="pointed truncate">{{ describe(bars[pointed]) }}</span>
      <template v-else>
        <span>{{ formatCount(bars[0].from) }}</span>
        <span v-if="bars.at(-1)!.to > bars[0].from">{{ formatCount(bars.at(-1)!.to) }}</span>
      </template>
    </div>
  </div>
</template>

<style scoped>
.histogram {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.caption,
.axis {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
}
.bars {
  display: flex;
  justify-content: space-around;
  padding-top: 2px;
  border-bottom: 1px solid var(--border-strong);
}
.bar {
  display: flex;
  flex: 1;
  align-items: end;
  justify-content: center;
  min-width: 0;
  padding-right: 1px;
  outline-offset: -1px;
}
.bar:enabled {
  cursor: pointer;
}
.bar:enabled:hover {
  background: var(--hover);
}
.bar i {
  width: 100%;
  max-width: 40px;
  min-height: 1px;
  border-radius: 2px 2px 0 0;
  background: var(--bar);
}
.bar:is(:hover, :focus-visible) i {
  background: var(--accent);
}
.axis {
  font-size: 10.5px;
}
.axis > :only-child:not(.pointed) {
  margin: 0 auto;
}
.pointed {
  color: var(--text);
}
</style>
