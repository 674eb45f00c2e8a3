import { existsSync } from 'node:fs'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { InputError } from '#core/input-error'
import { parseDecimal, type CodePlayer, type ProgramPlayer } from '#core/level/player'
import { formatCount } from '#core/limits'
import { STRATEGY_LIMITS } from '#core/strategies/limits'
import { isStrategyName, readStrategy } from '#core/strategies/read-strategy'
import { readRegularFile } from '#node/read-file'
import { wholeNumber } from '../arguments'

export interface StrategyOptions {
  fog?: boolean
  steps?: number
  answerSeconds?: number
  stayAlive?: boolean
}

const PROGRAM_PREFIX = 'exec:'

function seconds(text: string): number {
  const value = parseDecimal(text)
  if (value > 0 && value <= 3600) return value
  throw new InvalidArgumentError('It must be a number above 0, up to 3,600.')
}

const GROUP = 'Strategies:'

export const addStrategyOptions = (command: Command): Command =>
  [
    new Option('--fog', 'show a strategy only what its hero has seen'),
    new Option(
      '--steps <steps>',
      `the most work of a strategy in a turn (default: ${formatCount(STRATEGY_LIMITS.steps)})`,
    ).argParser(wholeNumber(STRATEGY_LIMITS.stepsRange)),
    new Option(
      '--answer-seconds <seconds>',
      `how long a program may take over a turn (default: ${STRATEGY_LIMITS.seconds})`,
    ).argParser(seconds),
    new Option('--stay-alive', 'keep a program between runs, and tell it how each ended'),
  ].reduce((given, option) => given.addOption(option.helpGroup(GROUP)), command)

/** Words between spaces, or in quotes. No shell sees them. */
export function splitCommand(text: string): string[] {
  const words = (text.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
    word.replace(/^(["'])(.*)\1$/s, '$2'),
  )
  if (words[0]) return words
  throw new InputError('name the program to run, as in "exec:python3 bot.py"')
}

export const programPlayer = (
  name: string,
  command: string[],
  { fog = false, answerSeconds, stayAlive: stays }: StrategyOptions,
): ProgramPlayer => ({ kind: 'program', name, command, fog, seconds: answerSeconds, stays })

export async function loadStrategy(
  path: string,
  name: string,
  { fog = false, steps }: StrategyOptions,
): Promise<CodePlayer> {
  return {
    kind: 'strategy',
    name,
    code: readStrategy(await readRegularFile(path), name),
    fog,
    steps,
  }
}

/** The strategy or program that an `--as` names, or null if it names neither. */
export async function loadCodePlayer(
  text: string,
  options: StrategyOptions,
): Promise<CodePlayer | null> {
  if (text.startsWith(PROGRAM_PREFIX)) {
    const command = text.slice(PROGRAM_PREFIX.length).trim()
    return programPlayer(command, splitCommand(command), options)
  }
  if (isStrategyName(text)) return loadStrategy(text, text, options)
  if (!/\.[a-z]+$/i.test(text) || !existsSync(text)) return null
  const how = `for a program, name what runs it, as in --as "exec:python3 bot.py"`
  throw new InputError(`--as: ${text} is no JavaScript file (.js); ${how}`)
}
