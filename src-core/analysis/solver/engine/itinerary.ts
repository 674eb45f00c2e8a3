import type { Level } from '../../../level/level'
import { Simulation } from '../../../simulation/simulation'
import type { Budget } from '../../budget'
import { SOLVER_SEED } from '../replay'
import { solutionLevel } from '../variants'

/** The cells on which a script takes an item, opens a door or, if that counts, finds gold. */
export function itineraryOf(
  level: Level,
  script: string,
  budget: Budget,
  countsGold: boolean,
): number[] {
  budget.spend(level.maze.cells.length + 10 * script.length)
  const isClearing = level.exits.length === 0
  const types = [
    'take',
    'unlock',
    ...(countsGold || isClearing ? ['collect'] : []),
    ...(isClearing ? ['fight'] : []),
  ]
  const run = new Simulation(solutionLevel(level, 0, script), SOLVER_SEED)
  const cells = new Set<number>()
  do {
    for (const { type, x, y } of run.events)
      if (types.includes(type)) cells.add(level.maze.indexOf(x, y))
  } while (run.step())
  return [...cells]
}
