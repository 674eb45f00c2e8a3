import type { Position } from '../maze/cell'
import { CLOSED, OPEN, type Maze } from '../maze/maze'

export const NO_REGION = -1

export interface Regions {
  /** Each cell's region, numbered from 0 in reading order; `NO_REGION` for a closed cell. */
  readonly labels: Int32Array
  /** The number of cells in each region. */
  readonly sizes: readonly number[]
}

/** The separate parts of a maze's floor. The cells of `barriers` count as closed. */
export function findRegions(maze: Maze, barriers: readonly Position[] = []): Regions {
  const { width } = maze
  const unlabeled = maze.cells.slice()
  for (const { x, y } of barriers) unlabeled[maze.indexOf(x, y)] = CLOSED
  const labels = new Int32Array(unlabeled.length).fill(NO_REGION)
  const sizes: number[] = []
  /** Cells from which a row is yet to be filled. */
  const seeds: number[] = []

  const seedRow = (left: number, right: number): void => {
    if (left < 0 || right > unlabeled.length) return
    for (let cell = left; cell < right; cell++) {
      if (unlabeled[cell] && (cell === left || !unlabeled[cell - 1])) seeds.push(cell)
    }
  }
  const fillRow = (seed: number): number => {
    if (!unlabeled[seed]) return 0
    const rowStart = seed - (seed % width)
    let left = seed
    while (left > rowStart && unlabeled[left - 1]) left--
    let right = left
    for (; right < rowStart + width && unlabeled[right]; right++) {
      unlabeled[right] = CLOSED
      labels[right] = sizes.length
    }
    seedRow(left - width, right - width)
    seedRow(left + width, right + width)
    return right - left
  }

  for (let cell = 0; cell < unlabeled.length; cell++) {
    if (unlabeled[cell] !== OPEN) continue
    let size = fillRow(cell)
    while (seeds.length > 0) size += fillRow(seeds.pop()!)
    sizes.push(size)
  }
  return { labels, sizes }
}
