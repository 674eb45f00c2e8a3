import type { LevelFacts } from '#core/analysis/facts'
import type { Solution } from '#core/analysis/solver/solve'
import type { Level } from '#core/level/level'
import { THING_KINDS } from '#core/mechanics/kinds'
import { csvName } from '#core/simulation/batch/csv'

/** What is known of a level: with an error, no answers, and no facts either if it could not be read. */
export interface Solved {
  readonly file: string
  readonly number?: number
  readonly name?: string
  readonly level?: Level
  readonly facts?: LevelFacts
  readonly solution?: Solution
  readonly error?: string
}

const routeOf = ({ facts }: Solved) =>
  typeof facts?.solution === 'string' ? { steps: '', bound: facts.solution } : facts?.solution

const COLUMNS: Record<string, (solved: Solved) => string | number | undefined> = {
  file: ({ file }) => file,
  level: ({ number }) => number,
  name: ({ name }) => name,
  error: ({ error }) => error,
  shortest_turns: ({ solution }) => solution?.shortest?.turns,
  shortest_script: ({ solution }) => solution?.shortest?.script,
  exit_damage: ({ solution }) => solution?.exit?.damage,
  exit_health: ({ solution }) => solution?.exit?.health,
  haul_gold: ({ solution }) => solution?.haul?.gold,
  soft_lock: ({ solution }) => solution && Number(solution.softLock !== null),
  odds_low: ({ solution }) => solution?.odds.low,
  odds_high: ({ solution }) => solution?.odds.high,
  unproven: ({ solution }) => solution?.unproven.join(' '),
  width: ({ level }) => level?.width,
  height: ({ level }) => level?.height,
  route_steps: (solved) => routeOf(solved)?.steps,
  route_bound: (solved) => routeOf(solved)?.bound,
  dead_ends: ({ facts }) => facts?.deadEnds,
  junctions: ({ facts }) => facts?.junctions,
  least_damage: ({ facts }) => facts?.damage.least,
  most_damage: ({ facts }) => facts?.damage.most,
  gold: ({ facts }) => facts?.gold,
  // Last, so that a further kind moves no other column.
  ...Object.fromEntries(
    THING_KINDS.map((kind) => [kind, ({ level }: Solved) => level?.[kind].length]),
  ),
}

export const SOLVE_CSV_HEADER = `${Object.keys(COLUMNS).join()}\n`

export function solveCsvRow(solved: Solved): string {
  const values = Object.values(COLUMNS).map((valueIn) => valueIn(solved))
  return `${values.map((value) => (typeof value === 'string' ? csvName(value) : value)).join()}\n`
}
