import { Option } from 'commander'
import type { Level } from '#core/level/level'
import { LIMITS } from '#core/limits'
import { randomSeed } from '#core/random'
import { variantOf } from '#core/simulation/variant'
import { wholeNumber } from './arguments'
import { loadLevel, type LevelOptions } from './input'

/** What the commands that play a level share. */
export interface RunOptions extends LevelOptions {
  seed: number
  turns?: number
  json?: boolean
}

export const seedOption = (description = "the first run's seed; each next run adds one"): Option =>
  new Option('--seed <seed>', description)
    .argParser(wholeNumber(LIMITS.seed))
    .default(randomSeed(), 'a random one')

export const turnsOption = (): Option =>
  new Option('--turns <turns>', "the turn limit, in place of the level's maxTurns").argParser(
    wholeNumber(LIMITS.turns),
  )

export async function loadLevelToRun(path: string, options: RunOptions): Promise<Level> {
  const level = await loadLevel(path, options)
  const maxTurns = options.turns ?? level.rules.maxTurns
  return variantOf(level, { rules: { ...level.rules, maxTurns } })
}
