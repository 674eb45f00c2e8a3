import type { Position } from './cell'
import type { Maze } from './maze'
import { Region } from './region'

const FLOODED = 2
const OUT_OF_BOUNDS = 3

/** The floor, or the wall, that hangs together with `start`, without leaving `within`. */
export function flood(maze: Maze, start: Position, within?: Region): Region {
  if (!maze.contains(start.x, start.y) || within?.contains(start.x, start.y) === false) {
    return Region.EMPTY
  }
  const { width } = maze
  const grid = within ? cellsWithin(maze, within) : maze.cells.slice()
  const seeds = [maze.indexOf(start.x, start.y)]
  const wanted = grid[seeds[0]]

  const seedRuns = (from: number, to: number) => {
    let inRun = false
    for (let index = from; index < to; index++) {
      const matches = grid[index] === wanted
      if (matches && !inRun) seeds.push(index)
      inRun = matches
    }
  }

  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (grid[seed] !== wanted) continue
    const rowStart = seed - (seed % width)
    let left = seed
    let right = seed
    while (left > rowStart && grid[left - 1] === wanted) grid[--left] = FLOODED
    while (right < rowStart + width && grid[right] === wanted) grid[right++] = FLOODED
    if (rowStart > 0) seedRuns(left - width, right - width)
    if (rowStart + width < grid.length) seedRuns(left + width, right + width)
  }
  return Region.fromGrid(grid, width, FLOODED)
}

function cellsWithin(maze: Maze, region: Region): Uint8Array {
  const { cells, width } = maze
  const grid = new Uint8Array(cells.length).fill(OUT_OF_BOUNDS)
  region.within(maze).forEachSpan((y, left, right) => {
    for (let index = y * width + left; index < y * width + right; index++)
      grid[index] = cells[index]
  })
  return grid
}
