import { clamp } from '../clamp'
import { worstDamage } from '../mechanics/fight'
import type { Level } from '../level/level'
import { lifted, leastHealth } from '../level/rules'
import { LIMITS } from '../limits'
import { OPEN } from '../maze/maze'
import { Engine } from '../simulation/engine/engine'
import { Board } from '../simulation/state/board'
import { variantOf } from '../simulation/variant'

/** The share of runs in which a hero who goes for all the loot is meant to get out. */
export const ESCAPE_RATES = { easy: 0.9, normal: 0.6, hard: 0.3 }
export type Difficulty = keyof typeof ESCAPE_RATES
export const DIFFICULTIES = Object.keys(ESCAPE_RATES) as Difficulty[]

/** A larger level takes too long to play. */
export const MOST_FITTED_CELLS = 512 * 512

const TRIALS = { min: 10, max: 200 }
const CELLS_IN_TRIALS = 500_000
const TURNS_A_FLOOR_CELL = 8
const AMPLE_HEALTH = LIMITS.amount.max / 2

/**
 * Makes the level's hero a collector, with the health that gives the difficulty in trial runs.
 *
 * @param sureLoss The most that a careful player can lose, which the hero always outlives.
 */
export function fitHero(level: Level, difficulty: Difficulty, sureLoss: number): void {
  const floor = level.maze.cells.reduce((count, cell) => count + Number(cell === OPEN), 0)
  const turns = Math.max(
    level.rules.maxTurns,
    1000 * Math.ceil((TURNS_A_FLOOR_CELL * floor) / 1000),
  )
  level.rules = { ...level.rules, maxTurns: Math.min(turns, LIMITS.turns.max) }
  const hero = level.heroes[0].with({ behavior: 'collector' })

  const heroes = [hero.with({ health: AMPLE_HEALTH })]
  const losses = trialLosses(variantOf(level, { heroes, rules: lifted(level.rules) }))
  const loss = Math.max(sureLoss, nearestQuantile(losses, ESCAPE_RATES[difficulty]))
  const strongest = level.monsters.reduce((most, each) => Math.max(most, worstDamage(each)), 0)
  const health = Math.max(1, Math.max(loss, strongest) + leastHealth(level.rules))
  level.heroes = [hero.with({ health: level.monsters.length > 0 ? health : hero.health })]

  // The trials had no top to the health, so no potion may meet one here.
  const healing = level.items.reduce((sum, item) => sum + item.health, 0)
  if (health + healing > LIMITS.health.max) level.rules = lifted(level.rules)
}

/** How far below its start the hero's health sinks in each run, least first. */
function trialLosses(level: Level): number[] {
  const cells = level.width * level.height
  if (cells > MOST_FITTED_CELLS || level.monsters.length === 0) return []
  const engine = new Engine(new Board(level))
  let lowest = AMPLE_HEALTH
  engine.observe({
    onStart: () => (lowest = AMPLE_HEALTH),
    onEvent: () => (lowest = Math.min(lowest, engine.state.health[0])),
  })
  const length = clamp(Math.floor(CELLS_IN_TRIALS / cells), TRIALS.min, TRIALS.max)
  return Array.from({ length }, (_, seed) => {
    engine.start(seed)
    engine.advance(Infinity, Infinity)
    return AMPLE_HEALTH - lowest
  }).sort((a, b) => a - b)
}

/** The value that the nearest share of `sorted` does not exceed. */
function nearestQuantile(sorted: readonly number[], share: number): number {
  const miss = (value: number) => Math.abs((sorted.lastIndexOf(value) + 1) / sorted.length - share)
  return sorted.reduce((best, value) => (miss(value) < miss(best) ? value : best), sorted[0] ?? 0)
}
