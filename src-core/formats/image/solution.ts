import { PathFinder } from '../../analysis/path-finder'
import { aimOf } from '../../analysis/solver/aim'
import { harmlessWay, hasObstacles } from '../../analysis/solver/harmless-way'
import { SOLVER_SEED } from '../../analysis/solver/replay'
import { solutionLevel } from '../../analysis/solver/variants'
import { isPuzzle } from '../../level/is-puzzle'
import type { Level } from '../../level/level'
import type { Position } from '../../maze/cell'
import { OPEN, type Maze } from '../../maze/maze'
import { Simulation } from '../../simulation/simulation'

/** A few seconds, and the same answer on every machine. */
const MOST_WORK = 200_000_000

/**
 * A shortest path from the first hero to an exit, for a picture; null if there is none. Gaps in the
 * outer wall stand in for a missing hero or exit; with no gap, the first and last open cells do.
 * A puzzle's is its shortest win.
 */
export function findSolution(level: Level): Position[] | null {
  const { maze, heroes, exits, portals } = level
  // A way by walls alone would lead through gates, and turn on ice.
  if (isPuzzle(level)) return heroes[0] && aimOf(level) ? pastObstacles(level) : null
  if (heroes[0] && exits[0] && (portals.length > 0 || hasObstacles(level)))
    return pastObstacles(level)
  const found = gapsInOuterWall(maze)
  const gaps = found.length > 0 ? found : farCorners(maze)
  const start = heroes[0] ?? gaps[0]?.[0]
  if (!start) return null
  const isElsewhere = (gap: Position[]) => !gap.some(({ x, y }) => x === start.x && y === start.y)
  const goals = exits.length > 0 ? exits : gaps.filter(isElsewhere).flat()
  const finder = new PathFinder(maze)
  for (const { x, y } of goals) finder.want(maze.indexOf(x, y))
  const path = finder.toNearestWanted(maze.indexOf(start.x, start.y))
  return path && Array.from(path, (index) => maze.positionOf(index))
}

/** With the detours for keys and the like. A portal's cell is followed by the one that it leads to. */
function pastObstacles(whole: Level): Position[] | null {
  const { level, shortest } = harmlessWay(whole, MOST_WORK)
  if (!shortest) return null
  const run = new Simulation(solutionLevel(level, 0, shortest.script), SOLVER_SEED)
  const cells: Position[] = []
  do {
    const passage = run.events.find((event) => event.type === 'portal')
    const { x, y } = run.hero(0)
    const to = passage?.from ?? { x, y }
    cells.push(...cellsBetween(cells.at(-1) ?? to, to), to, ...(passage ? [{ x, y }] : []))
  } while (run.step())
  return cells
}

/** Those that a slide passes over. */
function cellsBetween(from: Position, to: Position): Position[] {
  const [across, down] = [to.x - from.x, to.y - from.y]
  return Array.from({ length: Math.max(0, Math.abs(across + down) - 1) }, (_, step) => ({
    x: from.x + Math.sign(across) * (step + 1),
    y: from.y + Math.sign(down) * (step + 1),
  }))
}

const farCorners = (maze: Maze): Position[][] =>
  [maze.cells.indexOf(OPEN), maze.cells.lastIndexOf(OPEN)]
    .filter((index) => index >= 0)
    .map((index) => [maze.positionOf(index)])

/** The runs of open cells along the edge, clockwise from the top left. */
function gapsInOuterWall(maze: Maze): Position[][] {
  const [right, bottom] = [maze.width - 1, maze.height - 1]
  const side = (length: number, at: (step: number) => Position) =>
    Array.from({ length }, (_, step) => at(step))
  const edge = [
    ...side(right, (step) => ({ x: step, y: 0 })),
    ...side(bottom, (step) => ({ x: right, y: step })),
    ...side(right, (step) => ({ x: right - step, y: bottom })),
    ...side(bottom, (step) => ({ x: 0, y: bottom - step })),
  ]
  const runs: Position[][] = [[]]
  for (const cell of edge) {
    if (maze.isOpen(cell.x, cell.y)) runs[runs.length - 1].push(cell)
    else runs.push([])
  }
  // The last run goes on into the first.
  if (runs.length > 1) runs[0].push(...runs.pop()!)
  return runs.filter((run) => run.length > 0)
}
