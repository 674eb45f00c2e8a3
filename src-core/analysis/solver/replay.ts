import type { Level } from '../../level/level'
import { LIMITS } from '../../limits'
import type { EventType } from '../../mechanics/world'
import { Engine } from '../../simulation/engine/engine'
import { ESCAPED, isDead } from '../../simulation/outcome'
import { Simulation } from '../../simulation/simulation'
import { Board } from '../../simulation/state/board'
import type { Budget } from '../budget'
import { atBest, harmless, solutionLevel } from './variants'

/** Where monsters wander or chase, the solver's plays are won with this seed, unless they name one. */
export const SOLVER_SEED = 1

/** What came of a script in the engine. */
export interface Replay {
  /** As far as it was played. */
  readonly script: string
  readonly cell: number
  readonly isAlive: boolean
  /** It escaped, or cleared a level that has no exit. */
  readonly hasWon: boolean
  readonly health: number
  /** All that it took, whatever potions gave back. */
  readonly damage: number
  readonly gold: number
  readonly pushes: number
}

/** A search replays one level again and again, and does not change it meanwhile. */
const lastBoards = new WeakMap<Budget, readonly [Level, Board]>()

function boardFor(level: Level, budget: Budget): Board {
  if (lastBoards.get(budget)?.[0] !== level)
    lastBoards.set(budget, [level, new Board(solutionLevel(level, 0, ''))])
  return lastBoards.get(budget)![1]
}

/** Plays a script for a level's first hero, alone. Null for one that is longer than any run. */
export function replay(
  level: Level,
  script: string,
  budget: Budget,
  seed = SOLVER_SEED,
  onEvent?: (type: EventType, index: number) => void,
): Replay | null {
  if (script.length > LIMITS.turns.max) return null
  budget.spend(200 + (level.maze.cells.length >> 1) + 10 * level.monsters.length)
  const engine = new Engine(boardFor(level, budget), { steering: { hero: 0, moves: script } })
  const { state } = engine
  let damage = 0
  engine.observe({
    onEvent(type, _, index, amount) {
      if (type === 'fight' || type === 'trap') damage += amount
      onEvent?.(type, index)
    },
  })
  for (engine.start(seed); engine.end === null && state.turn < script.length;) {
    const { effort } = engine
    engine.step()
    budget.spend(1 + engine.effort - effort)
  }
  return {
    script: script.slice(0, state.turn),
    cell: state.cells[0],
    isAlive: !isDead(state.fates[0]),
    hasWon: state.fates[0] === ESCAPED || engine.end === 'cleared',
    health: state.health[0],
    damage,
    gold: state.goldOf(0),
    pushes: state.blocks.pushes,
  }
}

/** A level in which a soft lock's hero lives to make all its moves: as near to `level` as that allows. */
export function harmlessIfDeadly(level: Level): { level: Level; isHarmless: boolean } {
  const still = atBest(level).clone()
  still.monsters = still.monsters.map((monster) => monster.with({ movement: 'still' }))
  const lives = new Simulation(still, SOLVER_SEED).run().heroes[0].fate === 'alive'
  return { level: lives ? still : harmless(still), isHarmless: !lives }
}
