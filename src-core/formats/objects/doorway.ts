import type { Position } from '../../maze/cell'
import type { Maze } from '../../maze/maze'

/**
 * Of the cells that a door covers, the shortest row or column that reaches from wall to wall, so
 * that a deep door takes one key. All of them, if there is none.
 */
export function acrossDoorway(maze: Maze, cells: readonly Position[]): readonly Position[] {
  let best = cells
  for (const [along, across] of [['x', 'y'] as const, ['y', 'x'] as const]) {
    const lines = new Map<number, Position[]>()
    for (const cell of cells) {
      if (!lines.has(cell[across])) lines.set(cell[across], [])
      lines.get(cell[across])!.push(cell)
    }
    const isShut = ({ x, y }: Position, by: number) =>
      along === 'x' ? !maze.isOpen(x + by, y) : !maze.isOpen(x, y + by)
    for (const line of lines.values()) {
      if (line.length < best.length && isShut(line[0], -1) && isShut(line.at(-1)!, 1)) best = line
    }
  }
  return best
}
