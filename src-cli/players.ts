import { Option } from 'commander'
import { InputError } from '#core/input-error'
import { BEHAVIORS } from '#core/mechanics/hero'
import type { Level } from '#core/level/level'
import { playerNamed, type Player } from '#core/level/player'
import { NO_HERO } from '#core/players/play-as'
import { counted } from '#core/wording'
import { fileNameOf } from './input'
import { asInput } from './refusals'
import { loadLevelToRun, type RunOptions } from './run-options'
import { loadCodePlayer, type StrategyOptions } from './strategies/load'
import { printError } from './terminal'

export const asOption = (description: string): Option =>
  new Option(
    '--as <player>',
    `${description}: a behavior (${BEHAVIORS.join(', ')}), with noise if wanted, as in runner:0.2; a strategy, as in bot.js; or "exec:python3 bot.py"`,
  )

/** For a command with one player, where a second would silently replace the first. */
export const oneAsOption = (): Option =>
  asOption('the first hero plays alone as this').argParser((text, earlier) => {
    if (earlier !== undefined)
      throw new InputError('give --as once; for several players, use compare')
    return text
  })

/** The player that an `--as` names. */
export async function loadPlayer(text: string, options: StrategyOptions): Promise<Player> {
  return (await loadCodePlayer(text, options)) ?? asInput('--as', () => playerNamed(text))
}

/** Reads a LEVEL that players are to play, and refuses one with no hero by its name. */
export async function loadLevelForPlayers(path: string, options: RunOptions): Promise<Level> {
  const level = await loadLevelToRun(path, options)
  if (level.heroes.length > 0) return level
  throw new InputError(`${fileNameOf(path) ?? 'standard input'}: ${NO_HERO}`)
}

/** Reads all before any is played, and names each that is bad. */
export async function loadLevelsForPlayers(
  paths: readonly string[],
  options: RunOptions,
): Promise<{ name: string; level: Level }[]> {
  const levels = []
  for (const name of paths) {
    try {
      levels.push({ name, level: await loadLevelForPlayers(name, options) })
    } catch (error) {
      if (!(error instanceof InputError) || paths.length === 1) throw error
      printError(error.message)
    }
  }
  if (levels.length === paths.length) return levels
  const bad = counted(paths.length - levels.length, 'level')
  throw new InputError(`nothing was played; mend or leave out the ${bad} named above`)
}

/** A LEVEL and its `--as`. The player is null where the level's own heroes play. */
export async function loadLevelAs(
  path: string,
  options: RunOptions & StrategyOptions & { as?: string },
): Promise<{ level: Level; player: Player | null }> {
  if (options.as === undefined) return { level: await loadLevelToRun(path, options), player: null }
  const player = await loadPlayer(options.as, options)
  return { level: await loadLevelForPlayers(path, options), player }
}
