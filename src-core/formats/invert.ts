import { OPEN, type Maze } from '../maze/maze'

export function invertCells({ cells }: Maze): void {
  for (let index = 0; index < cells.length; index++) cells[index] ^= OPEN
}

export function inverted(maze: Maze): Maze {
  const copy = maze.clone()
  invertCells(copy)
  return copy
}
