import type { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import { levelProblem } from '../../level/validity'
import { refuse } from '../../limits'
import { variantOf } from '../../simulation/variant'
import { PathScript } from '../path-script'
import { SafestWays } from '../safest-ways'
import { bestHaul, type Haul } from './haul'

export interface SafestExit {
  readonly damage: number
  readonly script: string
}

/** Best play for a hero who is alone and has no turn limit. Each part is null if it cannot be done. */
export interface Solution {
  /** The least damage that gets it out alive, by the fewest steps. */
  readonly exit: SafestExit | null
  readonly haul: Haul | null
}

export const DEFAULT_SOLVE_SECONDS = 3

/**
 * Solves for the hero at this place in the level's list. It may take seconds, so a window should
 * call it in a worker. `seconds` limits the search for a haul among more than 25 monsters.
 */
export function solve(level: Level, hero: number, seconds = DEFAULT_SOLVE_SECONDS): Solution {
  refuse(levelProblem(level))
  if (!level.heroes[hero]) refuse('there is no such hero to solve for')
  return {
    exit: safestExit(level, level.heroes[hero]),
    haul: bestHaul(level, level.heroes[hero], 1000 * seconds),
  }
}

/** The level in which a solution's script plays out: the hero alone, with turns enough. */
export function solutionLevel(level: Level, hero: number, script: string): Level {
  return variantOf(level, {
    heroes: [level.heroes[hero].with({ behavior: 'script', script })],
    rules: { ...level.rules, maxTurns: script.length },
  })
}

function safestExit(level: Level, hero: Hero): SafestExit | null {
  if (level.exits.length === 0) return null
  const ways = new SafestWays(level, [hero])
  const [safest] = ways.exits
  if (!safest) return null
  const [cell, healthLeft] = safest
  const script = new PathScript(level.width).add(ways.pathTo(cell)).toString()
  return { damage: hero.health - healthLeft, script }
}
