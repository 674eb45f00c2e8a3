import { CLOSED, Maze } from '../../maze/maze'
import { borderOf } from '../text-maze/symbol-grid'

/** Anything smaller in the middle of open floor is an obstacle rather than a maze. */
const SMALLEST_MAZE = 5

/** The least rectangle that holds every `value` in a grid. Its right and bottom lie just outside. */
export function boundsOf(grid: Uint8Array, width: number, value: number) {
  const top = Math.floor(grid.indexOf(value) / width)
  const bottom = Math.floor(grid.lastIndexOf(value) / width) + 1
  let [left, right] = [width, 0]
  for (let y = Math.max(top, 0); y < bottom; y++) {
    const row = grid.subarray(y * width, (y + 1) * width)
    if (!row.includes(value)) continue
    left = Math.min(left, row.indexOf(value))
    right = Math.max(right, row.lastIndexOf(value) + 1)
  }
  return { left, top, right, bottom }
}

/** Floor on all sides of an outer wall is the paper, and would be a way around the maze. */
export function withoutMargin(maze: Maze): Maze {
  const { left, top, right, bottom } = boundsOf(maze.cells, maze.width, CLOSED)
  const [width, height] = [right - left, bottom - top]
  const isSurrounded = left > 0 && top > 0 && right < maze.width && bottom < maze.height
  if (!isSurrounded || Math.min(width, height) < SMALLEST_MAZE) return maze
  const inner = new Maze(width, height)
  for (let y = 0; y < height; y++) {
    const start = maze.indexOf(left, top + y)
    inner.cells.set(maze.cells.subarray(start, start + width), y * width)
  }
  const border = borderOf(inner)
  const isWalled = border.filter((cell) => cell === CLOSED).length >= 0.8 * border.length
  return isWalled && inner.cells.some((cell) => cell !== CLOSED) ? inner : maze
}
