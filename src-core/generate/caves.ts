import { CLOSED, OPEN, type Maze } from '../maze/maze'
import type { Random } from '../random'
import { connectFloor } from './connect'
import { digRect } from './rooms'

const FLOOR_AT_FIRST = 0.55
const SMOOTHING_PASSES = 4

/** Smooths noise into caverns, then tunnels between them. */
export function digCaves(maze: Maze, random: Random): void {
  const { cells, width, height } = maze
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      cells[y * width + x] = random.fraction() < FLOOR_AT_FIRST ? OPEN : CLOSED
    }
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) smooth(maze)
  // Too cramped for any cavern to last.
  if (!cells.includes(OPEN)) digRect(maze, { x: 1, y: 1, width: width - 2, height: height - 2 })
  connectFloor(maze)
}

/** Each inner cell follows the majority of the nine in and around it. */
function smooth({ cells, width, height }: Maze): void {
  const before = cells.slice()
  const floorInColumn = (index: number) =>
    before[index - width] + before[index] + before[index + width]
  for (let y = 1; y < height - 1; y++) {
    let left = floorInColumn(y * width)
    let middle = floorInColumn(y * width + 1)
    for (let index = y * width + 1; index < (y + 1) * width - 1; index++) {
      const right = floorInColumn(index + 1)
      cells[index] = left + middle + right >= 5 ? OPEN : CLOSED
      left = middle
      middle = right
    }
  }
}
