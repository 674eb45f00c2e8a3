import { distanceField, UNREACHABLE } from '#core/analysis/distances'
import { shortestPath } from '#core/analysis/path-finder'
import type { Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { OPEN, type Maze } from '#core/maze/maze'

/** A shortest way from the first hero to an exit. A bare maze is solved from end to end. */
export function findSolution({ maze, heroes, exits }: Level): Position[] | undefined {
  if (!maze.cells.includes(OPEN)) return
  const [entrance, farEnd] = endsOf(maze)
  const start = heroes[0] ?? entrance
  const path = shortestPath(maze, start, nearest(maze, start, exits) ?? exits[0] ?? farEnd)
  return path ? Array.from(path, (cell) => maze.positionOf(cell)) : undefined
}

function nearest(maze: Maze, start: Position, goals: readonly Position[]): Position | undefined {
  const { distances } = distanceField(maze, [start])
  const stepsTo = ({ x, y }: Position) => distances[maze.indexOf(x, y)]
  return goals
    .filter((goal) => stepsTo(goal) !== UNREACHABLE)
    .sort((a, b) => stepsTo(a) - stepsTo(b))[0]
}

/** The two gaps in the outer wall where it has just two; else the first and the last open cell. */
function endsOf(maze: Maze): Position[] {
  const { width, height, cells } = maze
  const gaps: Position[] = []
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1)
    for (let x = 0; x < width; x += step) if (maze.isOpen(x, y)) gaps.push({ x, y })
  }
  if (gaps.length === 2) return gaps
  return [cells.indexOf(OPEN), cells.lastIndexOf(OPEN)].map((cell) => maze.positionOf(cell))
}
