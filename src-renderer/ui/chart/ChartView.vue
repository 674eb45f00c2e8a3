<script setup lang="ts">
import { formatCount } from '#core/limits'
import { useResizeObserver } from '@vueuse/core'
import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'
import { computed, onUnmounted, shallowRef, triggerRef, useTemplateRef, watch } from 'vue'
import { useSettings } from '../settings/settings-store'
import { chartOptions, cssColor, type ChartAxis, type ChartSeries } from './chart-options'

/** A chart that fills the room it is given. Its legend reads out the values under the pointer. */
const props = defineProps<{
  /** For screen readers. The default slot is the visible title. */
  label: string
  /** The x values, ascending, and then the values of each series. */
  data: uPlot.AlignedData
  series: readonly ChartSeries[]
  x?: ChartAxis
  left?: ChartAxis
  right?: ChartAxis
  /** An x to mark with a line. */
  marker?: number
}>()
const emit = defineEmits<{ pick: [index: number, x: number] }>()
defineSlots<{ default?(pointed: { index: number | null }): unknown }>()

const settings = useSettings()
const holder = useTemplateRef('holder')
/** Null until the page has been laid out. To ask sooner would hold up whatever opened the chart. */
const size = shallowRef<{ width: number; height: number } | null>(null)
useResizeObserver(holder, ([entry]) => {
  const { width, height } = entry.contentRect
  if (size.value) size.value = { width, height }
  // Building it would lengthen a frame that already lays out a whole panel.
  else setTimeout(() => (size.value = { width, height }))
})
const plot = shallowRef<uPlot>()
const pointed = shallowRef<number | null>(null)

function build(): void {
  if (!size.value) return
  plot.value?.destroy()
  const hooks: uPlot.Hooks.Arrays = {
    setCursor: [({ cursor }) => (pointed.value = cursor.idx ?? null)],
    draw: [() => triggerRef(plot)],
  }
  const options = { ...chartOptions(() => props), ...size.value, hooks }
  plot.value = holder.value ? new uPlot(options, props.data, holder.value) : undefined
}

/** When the series change too, the plot is about to be built again. */
function showData(): void {
  if (plot.value?.series.length === props.data.length) plot.value.setData(props.data)
}

function pick(): void {
  if (!plot.value || pointed.value === null) return
  emit('pick', pointed.value, plot.value.posToVal(plot.value.cursor.left!, 'x'))
}

function readOut(index: number): string {
  const value = pointed.value === null ? null : props.data[index + 1][pointed.value]
  const format = props[props.series[index].axis ?? 'left']?.format ?? formatCount
  return typeof value === 'number' ? format(value) : ''
}

const markerLeft = computed(() => {
  if (!plot.value || props.marker === undefined) return NaN
  return plot.value.valToPos(props.marker, 'x', true) / uPlot.pxRatio
})

const bounds = () => JSON.stringify([props.x, props.left, props.right])
watch([() => !size.value, () => settings.isDark, () => JSON.stringify(props.series)], build, {
  flush: 'post',
})
watch([() => props.data, bounds], showData, { flush: 'post' })
watch(size, (size) => plot.value?.setSize(size!))
onUnmounted(() => plot.value?.destroy())
</script>

<template>
  <div class="chart">
    <div class="legend row">
      <span class="title truncate"><slot :index="pointed" /></span>
      <template v-for="(one, index) in series" :key="index">
        <span v-if="!one.unlisted" class="entry row muted figures">
          <i :class="{ dashed: one.dashed }" :style="{ color: cssColor(one.color) }" />
          {{ one.label }} {{ readOut(index) }}
        </span>
      </template>
    </div>
    <div ref="holder" class="plot" role="img" :aria-label="label" @click="pick">
      <div v-if="Number.isFinite(markerLeft)" class="marker" :style="{ left: `${markerLeft}px` }" />
    </div>
  </div>
</template>

<style scoped>
.chart {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  padding: 5px 2px 2px;
}
.legend {
  flex: none;
  gap: 10px;
  height: 20px;
  padding: 0 8px;
  font-size: 11.5px;
  white-space: nowrap;
}
.title {
  flex: 1;
  font-weight: 550;
}
.entry {
  gap: 5px;
}
.entry i {
  width: 12px;
  border-top: 2px solid;
}
.entry .dashed {
  border-top-style: dashed;
}
.plot {
  position: relative;
  flex: 1;
  contain: strict;
}
.marker {
  position: absolute;
  top: 4px;
  bottom: 18px;
  border-left: 1px solid var(--accent);
}
.plot :deep(.u-cursor-x) {
  border-right: 1px dashed var(--text-muted);
}
</style>
