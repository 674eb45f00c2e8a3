import { levelFor, solve } from '../analysis/solver/solve'
import { atWorst } from '../analysis/solver/variants'
import { judge } from '../analysis/solver/verdict'
import { findSolution } from '../formats/image/solution'
import type { Level } from '../level/level'
import type { Position } from '../maze/cell'
import type { Move } from '../maze/move'
import { Simulation } from '../simulation/simulation'

const SOLVER_WORK = 3_000_000

/** Where the hero stands before and after each step. With doors or portals, it takes the solver. */
export function findAnswer(level: Level): Position[] | null {
  const isPlainMaze = level.doors.length + level.portals.length === 0
  if (isPlainMaze || level.heroes.length === 0) return findSolution(level)
  const { shortest } = solve(level, { questions: ['shortest'], work: SOLVER_WORK })
  const win = shortest ?? judge(atWorst(level), { work: SOLVER_WORK }).win
  if (!win) return null
  const run = new Simulation(atWorst(levelFor(level)), 0)
  const place = () => ({ x: run.hero(0).x, y: run.hero(0).y })
  return [
    place(),
    ...Array.from(win.script, (move) => {
      run.move(move as Move)
      return place()
    }),
  ]
}
