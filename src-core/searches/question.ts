import { clamp } from '../clamp'
import type { Position } from '../maze/cell'
import type { Maze } from '../maze/maze'
import type { Topology } from '../topology/topology'

/** What a search is asked. Its ends are open cells, by their indexes. */
export interface Question {
  readonly topology: Topology
  readonly width: number
  readonly start: number
  readonly goal: number
  /** A search carries no keys, so a door is either a wall or no bar at all. */
  readonly doorsAreLocked: boolean
}

export const CELLS_BETWEEN_PAUSES = 4096

/** The open cell that is the fewest steps from `near` as if there were no walls. Null if none is open. */
export function nearestOpenCell(maze: Maze, near: Position): number | null {
  const { width, height, cells } = maze
  const x = clamp(near.x, 0, width - 1)
  const y = clamp(near.y, 0, height - 1)
  let [best, least] = [null as number | null, Infinity]
  for (let away = 0; away < Math.min(least, height); away++) {
    for (const row of [y - away, y + away].filter((row) => row >= 0 && row < height)) {
      const line = cells.subarray(row * width, (row + 1) * width)
      for (const column of [line.lastIndexOf(1, x), line.indexOf(1, x)]) {
        const distance = away + Math.abs(column - x)
        if (column >= 0 && distance < least) [best, least] = [row * width + column, distance]
      }
    }
  }
  return best
}
