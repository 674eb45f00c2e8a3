// Rows of 0 and 1 do not say which is the wall. These judge it from the shape.
import { CLOSED, OPEN, type Maze } from '../../maze/maze'
import { borderOf } from './symbol-grid'

const VISITED = 2

const countOf = (cells: Uint8Array, state: number): number =>
  cells.reduce((count, cell) => count + Number(cell === state), 0)

const shareOf = (cells: Uint8Array, state: number): number => countOf(cells, state) / cells.length

/** Marks the region around `start` as visited, and gives its size. */
function flood(cells: Uint8Array, width: number, start: number, stack: Int32Array): number {
  const state = cells[start]
  let [size, waiting] = [0, 0]
  const visit = (index: number) => {
    if (cells[index] !== state) return
    cells[index] = VISITED
    stack[waiting++] = index
  }
  for (visit(start); waiting > 0; size++) {
    const index = stack[--waiting]
    if (index >= width) visit(index - width)
    if (index % width > 0) visit(index - 1)
    if (index % width < width - 1) visit(index + 1)
    if (index + width < cells.length) visit(index + width)
  }
  return size
}

/** The share of the open, or the closed, cells that lie in their largest region. */
function connectedness(maze: Maze, state: number): number {
  const cells = maze.cells.slice()
  const stack = new Int32Array(cells.length)
  let [largest, total] = [0, 0]
  for (let at = cells.indexOf(state); at >= 0; at = cells.indexOf(state, at)) {
    const size = flood(cells, maze.width, at, stack)
    largest = Math.max(largest, size)
    total += size
  }
  return total && largest / total
}

function joinsAll(maze: Maze, state: number, marks: readonly number[]): boolean {
  const cells = maze.cells.slice()
  for (const mark of marks) cells[mark] = state
  flood(cells, maze.width, marks[0], new Int32Array(cells.length))
  return marks.every((mark) => cells[mark] === VISITED)
}

/** An open border around closed cells that wind and hang together as corridors do. */
export function looksInverted(maze: Maze): boolean {
  const { width, height, cells } = maze
  if (Math.min(width, height) < 4 || Math.max(width, height) < 5) return false
  if (shareOf(borderOf(maze), OPEN) < 0.75) return false
  const inner = (width - 2) * (height - 2)
  const closed = countOf(cells, CLOSED) - countOf(borderOf(maze), CLOSED)
  return closed >= 0.3 * inner && closed < inner && connectedness(maze, CLOSED) >= 0.5
}

/** Whether a grid that was read with 1 as wall makes more sense with 0 as wall. */
export function isZeroTheWall(maze: Maze, marks: readonly number[]): boolean {
  const onesOnBorder = shareOf(borderOf(maze), CLOSED)
  if (onesOnBorder >= 0.75) return false
  if (marks.length > 1 && onesOnBorder > 0.25) {
    const byOnes = joinsAll(maze, CLOSED, marks)
    if (byOnes !== joinsAll(maze, OPEN, marks)) return byOnes
  }
  if (onesOnBorder <= 0.25 && looksInverted(maze)) return connectedness(maze, CLOSED) >= 0.8
  return connectedness(maze, CLOSED) > connectedness(maze, OPEN) + 0.25
}
