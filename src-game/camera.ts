import { clamp } from '#core/clamp'
import type { Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import type { Rect } from '#core/maze/region'
import type { View, Viewport } from '#drawing/view'

/** Pixels a cell. A floor is shown whole if that leaves a cell big enough to read and to tap. */
const CELL = { leastFitted: 22, following: 40, most: 84 }
const MARGIN = 6

/** A level's floor by its place in the list or, for −1, all of the level. */
export const floorOf = ({ floors, width, height }: Level, index: number): Rect =>
  floors[index] ?? { x: 0, y: 0, width, height }

/** The whole floor if it fits, and else the part around the hero. */
export function viewOf(floor: Rect, hero: Position, { width, height, ratio }: Viewport): View {
  const fit = Math.min((width - 2 * MARGIN) / floor.width, (height - 2 * MARGIN) / floor.height)
  const wanted = fit >= CELL.leastFitted ? Math.min(fit, CELL.most) : CELL.following
  const zoom = Math.floor(wanted * ratio) / ratio
  const along = (at: number, start: number, cells: number, pixels: number) => {
    const half = Math.min(cells, pixels / zoom) / 2
    return clamp(at + 0.5, start + half, start + cells - half)
  }
  return {
    x: along(hero.x, floor.x, floor.width, width),
    y: along(hero.y, floor.y, floor.height, height),
    zoom,
  }
}
