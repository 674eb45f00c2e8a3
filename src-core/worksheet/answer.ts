import { hasObstacles } from '../analysis/solver/harmless-way'
import { SOLVER_SEED } from '../analysis/solver/replay'
import { levelFor, solve } from '../analysis/solver/solve'
import { atWorst } from '../analysis/solver/variants'
import { judge } from '../analysis/solver/verdict'
import { findSolution } from '../formats/image/solution'
import { Hero } from '../level/hero'
import type { Level } from '../level/level'
import { Exit } from '../level/exit'
import { LIMITS } from '../limits'
import type { Position } from '../maze/cell'
import type { Move } from '../maze/move'
import { Simulation } from '../simulation/simulation'
import { variantOf } from '../simulation/variant'

const SOLVER_WORK = 3_000_000

const needsNoSolver = (level: Level): boolean =>
  (level.portals.length === 0 && !hasObstacles(level)) || level.heroes.length === 0

/** With a hero and an exit where its answer starts and ends, if it has none of its own. */
export function withEnds(level: Level): Level {
  const { heroes, exits } = level
  if ((heroes.length > 0 && exits.length > 0) || !needsNoSolver(level)) return level
  const way = findSolution(level)
  if (!way) return level
  const [start, finish] = [way[0], way.at(-1)!]
  return variantOf(level, {
    heroes: heroes[0] ? heroes : [new Hero(start.x, start.y, 'Hero', LIMITS.health.max)],
    exits: exits[0] ? exits : [new Exit(finish.x, finish.y)],
  })
}

export interface Stop extends Position {
  /** The cell of the portal that led here. */
  readonly via?: Position
}

/** Where the hero stands before and after each step. With doors, portals and the like, it takes the solver. */
export function findAnswer(level: Level): Stop[] | null {
  if (needsNoSolver(level)) return findSolution(level)
  const { shortest } = solve(level, { questions: ['shortest'], work: SOLVER_WORK })
  const win = shortest
    ? { ...shortest, seed: SOLVER_SEED }
    : judge(atWorst(level), { work: SOLVER_WORK }).win
  if (!win) return null
  const run = new Simulation(atWorst(levelFor(level)), win.seed)
  const place = () => ({ x: run.hero(0).x, y: run.hero(0).y })
  return [
    place(),
    ...Array.from(win.script, (move): Stop => {
      run.move(move as Move)
      const via = run.events.find((event) => event.type === 'portal')?.from
      return via ? { ...place(), via } : place()
    }),
  ]
}
