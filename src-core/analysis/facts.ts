import { worstDamage } from '../mechanics/fight'
import type { Level } from '../level/level'
import { SIDES } from '../topology/cells'
import { exitDistances, NO_WAY_OUT } from '../topology/exit-distances'
import { Topology } from '../topology/topology'
import { goldOf } from './solver/aim'
import { harmlessWay, hasObstacles } from './solver/harmless-way'

/** The first hero's shortest way to an exit, fetching the keys it needs and ignoring all harm. */
export interface SolutionLength {
  readonly steps: number
  readonly bound: 'exactly' | 'at least' | 'at most'
}

export interface LevelFacts {
  readonly solution: SolutionLength | 'no hero' | 'no exit' | 'no way out'
  /** Open cells with one open neighbor. */
  readonly deadEnds: number
  /** Open cells with three or four. */
  readonly junctions: number
  /** One strike of each monster and trap, at the best and the worst of their rolls. */
  readonly damage: { readonly least: number; readonly most: number }
  /** Without what lies under walls. */
  readonly gold: number
}

/** A fraction of a second, as the facts follow every edit. */
const SEARCH_WORK = 10_000_000
const NEIGHBORS_BY_SIDES = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]

function solutionLength(level: Level, topology: Topology): LevelFacts['solution'] {
  const [hero] = level.heroes
  if (!hero) return 'no hero'
  if (level.exits.length === 0) return 'no exit'
  const steps = exitDistances(topology)[level.maze.indexOf(hero.x, hero.y)]
  if (!hasObstacles(level)) return steps === NO_WAY_OUT ? 'no way out' : { steps, bound: 'exactly' }

  const { shortest, proven } = harmlessWay(level, SEARCH_WORK)
  if (shortest) return { steps: shortest.turns, bound: proven ? 'exactly' : 'at most' }
  // A slide, or a portal that is away, can make a way shorter than walls and portals alone do.
  const isBound = level.ice.length === 0 && level.portals.every(({ when }) => !when)
  return proven ? 'no way out' : { steps: isBound ? Math.max(1, steps) : 1, bound: 'at least' }
}

const sum = <Thing>(things: readonly Thing[], amountOf: (thing: Thing) => number) =>
  things.reduce((total, thing) => total + amountOf(thing), 0)

export function levelFacts(level: Level): LevelFacts {
  const topology = new Topology(level)
  const byNeighbors = new Int32Array(5)
  for (let cell = 0; cell < topology.cells.length; cell++)
    byNeighbors[NEIGHBORS_BY_SIDES[topology.cells[cell] & SIDES]]++
  const traps = sum(level.traps, ({ damage }) => damage)
  return {
    solution: solutionLength(level, topology),
    deadEnds: byNeighbors[1],
    junctions: byNeighbors[3] + byNeighbors[4],
    damage: {
      least: traps + sum(level.monsters, ({ damage }) => damage),
      most: traps + sum(level.monsters, worstDamage),
    },
    gold: goldOf(level),
  }
}
