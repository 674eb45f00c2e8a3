<script setup lang="ts">
import { clamp, useElementSize } from '@vueuse/core'
import { computed, ref, useId, useTemplateRef, watch } from 'vue'

/** A list box that makes elements only for the rows in sight. */
const {
  rowHeight = 26,
  current = -1,
  ...props
} = defineProps<{
  label: string
  count: number
  /** The row that the arrow keys start from. It is kept in sight. */
  current?: number
  /** The current row by default. */
  isSelected?: (index: number) => boolean
  multiple?: boolean
  rowHeight?: number
}>()
const emit = defineEmits<{ pick: [index: number, event: MouseEvent | KeyboardEvent] }>()
defineSlots<{ default(row: { index: number }): unknown }>()

const id = useId()
const list = useTemplateRef('list')
const { height } = useElementSize(list)
const scrollTop = ref(0)
const rowsInSight = computed(() => Math.ceil(height.value / rowHeight))

const rows = computed(() => {
  const first = Math.max(0, Math.floor(scrollTop.value / rowHeight) - 4)
  const length = clamp(props.count - first, 0, rowsInSight.value + 8)
  return Array.from({ length }, (_, offset) => first + offset)
})

function move(event: KeyboardEvent) {
  const page = Math.max(1, rowsInSight.value - 1)
  const steps: Record<string, number> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -page,
    PageDown: page,
    Home: -Infinity,
    End: Infinity,
  }
  if (!(event.key in steps) || event.ctrlKey || props.count === 0) return
  event.preventDefault()
  emit('pick', clamp(current + steps[event.key], 0, props.count - 1), event)
}

watch(
  [() => current, height],
  () => {
    if (!list.value || current < 0 || height.value === 0) return
    const top = current * rowHeight
    const lowest = top + rowHeight - height.value
    list.value.scrollTop = clamp(list.value.scrollTop, lowest, top)
    // The scroll event comes a frame later, which would show a blank list in between.
    scrollTop.value = list.value.scrollTop
  },
  { flush: 'post' },
)
</script>

<template>
  <div
    ref="list"
    class="virtual-list"
    role="listbox"
    tabindex="0"
    :aria-label="label"
    :aria-multiselectable="multiple"
    :aria-activedescendant="rows.includes(current) ? `${id}-${current}` : undefined"
    @scroll="scrollTop = ($event.target as HTMLElement).scrollTop"
    @keydown="move"
  >
    <div role="none" :style="{ height: `${count * rowHeight}px` }">
      <div
        v-for="index in rows"
        :id="`${id}-${index}`"
        :key="index"
        class="list-row"
        role="option"
        :aria-selected="isSelected?.(index) ?? index === current"
        :aria-posinset="index + 1"
        :aria-setsize="count"
        :style="{ top: `${index * rowHeight}px`, height: `${rowHeight}px` }"
        @click="emit('pick', index, $event)"
      >
        <slot :index />
      </div>
    </div>
  </div>
</template>

<style scoped>
.virtual-list {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow-y: auto;
  outline-offset: -2px;
}
.list-row {
  position: absolute;
  right: 4px;
  left: 4px;
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 0 8px;
  border-radius: var(--radius);
}
.list-row:hover {
  background: var(--hover);
}
.list-row[aria-selected='true'] {
  background: var(--accent-soft);
  font-weight: 550;
}
</style>
