import type { Position } from '../maze/cell'
import { DIRECTIONS } from '../maze/directions'
import type { Maze } from '../maze/maze'

/** `maze.moves` as indexes into `maze.cells`, without the cost of making Cells. */
export const openNeighbors = (maze: Maze, { x, y }: Position): number[] =>
  DIRECTIONS.filter(({ dx, dy }) => maze.isOpen(x + dx, y + dy)).map(({ dx, dy }) =>
    maze.indexOf(x + dx, y + dy),
  )
