import type { Position } from '../../maze/cell'
import { DIRECTIONS } from '../../maze/directions'
import { CLOSED, Maze, OPEN } from '../../maze/maze'
import type { Line } from '../text/lines'

/** Floor that is not yet known to lie inside the walls or outside. */
const UNKNOWN = 2

/**
 * A space is floor inside the walls, and wall outside them. `gap` is where the hero can get to the
 * edge, if it can.
 */
export function findFloor(rows: readonly Line[], hero: Position): { maze: Maze; gap?: Position } {
  const width = Math.max(...rows.map(({ text }) => text.length))
  const maze = new Maze(width, rows.length)
  const { cells, height } = maze
  rows.forEach(({ text }, y) => {
    for (let x = 0; x < width; x++) cells[y * width + x] = text[x] === '#' ? CLOSED : UNKNOWN
  })
  const edge: Position[] = []
  for (let x = 0; x < width; x++) edge.push({ x, y: 0 }, { x, y: height - 1 })
  for (let y = 0; y < height; y++) edge.push({ x: 0, y }, { x: width - 1, y })
  flood(maze, [hero], OPEN)
  const gap = edge.find(({ x, y }) => maze.isOpen(x, y))
  flood(maze, edge, CLOSED)
  rows.forEach(({ text }, y) => {
    for (let x = 0; x < text.length; x++) {
      // Blocks on plates may stand outside, as ornaments.
      const hasThing = text[x] !== '#' && text[x] !== ' '
      if (hasThing || cells[y * width + x] === UNKNOWN) cells[y * width + x] = OPEN
    }
  })
  return { maze, gap }
}

function flood({ cells, width, height }: Maze, starts: readonly Position[], value: number): void {
  let front: number[] = []
  const enter = (x: number, y: number): void => {
    if (x < 0 || y < 0 || x >= width || y >= height || cells[y * width + x] !== UNKNOWN) return
    cells[y * width + x] = value
    front.push(y * width + x)
  }
  for (const { x, y } of starts) enter(x, y)
  while (front.length > 0) {
    const last = front
    front = []
    for (const cell of last) {
      for (const { dx, dy } of DIRECTIONS) enter((cell % width) + dx, Math.floor(cell / width) + dy)
    }
  }
}
