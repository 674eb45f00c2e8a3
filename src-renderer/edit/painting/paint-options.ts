import { defineStore } from 'pinia'
import { reactive, ref } from 'vue'

/** `toggle` paints the opposite of the cell where a gesture starts. */
export const PAINTS = [
  { value: 'toggle', label: 'Toggle' },
  { value: 'wall', label: 'Wall' },
  { value: 'floor', label: 'Floor' },
  { value: 'gold', label: 'Gold' },
  { value: 'ice', label: 'Ice' },
  { value: 'pits', label: 'Pit' },
] as const

export type Paint = (typeof PAINTS)[number]['value']

export const BRUSH_SIZES = { min: 1, max: 64 }

/** What the options bar sets. All paint tools share it. */
export const usePaintOptions = defineStore('paintOptions', () => ({
  paint: ref<Paint>('toggle'),
  gold: ref(1),
  /** Of a brush, and the thickness of a line or an outline. */
  size: ref(1),
  filled: ref(false),
  goldInRooms: ref(false),
  mirror: reactive({ x: false, y: false }),
}))
