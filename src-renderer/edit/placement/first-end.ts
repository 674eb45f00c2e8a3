import type { Position } from '#core/maze/cell'
import { shallowRef } from 'vue'

/** Where a portal or stairs will stand once their other end is given. The level has nothing yet. */
export const firstEnd = shallowRef<Position | null>(null)
