import type { Position } from '../maze/cell'
import { OPEN, type Maze } from '../maze/maze'

export const UNREACHABLE = -1

export interface DistanceField {
  /** Steps to the nearest source, laid out like `maze.cells`; `UNREACHABLE` if there is no way. */
  readonly distances: Int32Array
  readonly farthest: number
}

/** How far each cell is from the nearest open one of `sources`, through open cells. */
export function distanceField(maze: Maze, sources: readonly Position[]): DistanceField {
  const { cells, width } = maze
  const distances = new Int32Array(cells.length).fill(UNREACHABLE)
  const queue = new Int32Array(cells.length)
  let queued = 0
  const reach = (cell: number, distance: number): void => {
    if (cells[cell] !== OPEN || distances[cell] !== UNREACHABLE) return
    distances[cell] = distance
    queue[queued++] = cell
  }

  for (const { x, y } of sources) reach(maze.indexOf(x, y), 0)
  for (let next = 0; next < queued; next++) {
    const cell = queue[next]
    const onward = distances[cell] + 1
    const x = cell % width
    if (cell >= width) reach(cell - width, onward)
    if (x > 0) reach(cell - 1, onward)
    if (x < width - 1) reach(cell + 1, onward)
    if (cell + width < cells.length) reach(cell + width, onward)
  }
  return { distances, farthest: queued > 0 ? distances[queue[queued - 1]] : 0 }
}
