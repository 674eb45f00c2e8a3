import { InvalidArgumentError, type Command } from 'commander'
import type { FormatId } from '#core/formats/index'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { isCode, playerName, playerNamed, type Player } from '#core/level/player'
import { parseTarget, type Target } from '#core/level/target'
import { LIMITS } from '#core/limits'
import { CHANGES, type Changeable } from '#core/tune/parameters/parameters'
import { scopeOfRect } from '#core/tune/parameters/ground'
import type { Rect } from '#core/maze/region'
import { tuneLevel } from '#core/tune/tune'
import { describeTweak, withTweaks } from '#core/tune/tweak'
import { listed } from '#core/wording'
import { jsonOption, rect, seconds, secondsLeftOf, wholeNumber } from '../arguments'
import { threadsFor, withBatchThreads, workersOption } from '../batch-threads'
import { EXIT_STATUS } from '../exit-status'
import { openInPlace } from '../in-place'
import { addLevelOptions, LEVEL_HELP } from '../input'
import {
  checkOut,
  isStandardOutput,
  OUT_HELP,
  outputFormat,
  refuseLoss,
  saveLevel,
  toOption,
} from '../output'
import { loadLevelForPlayers } from '../players'
import { progressLine, progressOption } from '../progress'
import { asInput } from '../refusals'
import { seedOption, type RunOptions } from '../run-options'
import { addStrategyOptions, loadCodePlayer, type StrategyOptions } from '../strategies/load'
import { printJson, printLines, printNote } from '../terminal'
import { tuneSummary } from '../tune-summary'

interface Options extends RunOptions, StrategyOptions {
  target?: string[]
  change?: Changeable[]
  within?: Rect
  allowLuck?: boolean
  runs?: number
  seconds?: number
  result: number
  saveTargets: boolean
  workers: number
  progress?: boolean
  to?: FormatId
  inPlace?: boolean
}

function changes(text: string, earlier: Changeable[] = []): Changeable[] {
  const words = text.split(',').map((word) => word.trim().toLowerCase() as Changeable)
  if (words.every((word) => CHANGES.includes(word))) return [...earlier, ...words]
  throw new InvalidArgumentError(`It must be any of ${CHANGES.join(', ')}, with commas between.`)
}

export function register(program: Command): void {
  addStrategyOptions(addLevelOptions(program.command('tune')))
    .description('change a level until it meets targets; the status is 1 if one is missed')
    .argument('<level>', LEVEL_HELP)
    .argument('[out]', OUT_HELP)
    .option(
      '--in-place',
      'in place of OUT: change a level or game file, or the objects of a Tiled or LDtk map',
    )
    .option(
      '--target <target...>',
      "PLAYER:MEASURE=VALUE, as in runner:0.2:escape=0.6. Measures: escape, cleared, survival, gold, turns. Or par=MOVES (default: the level's targets)",
    )
    .option(
      '--change <what>',
      `what may change: ${CHANGES.join(',')} (default: numbers; for a par, places and walls)`,
      changes,
    )
    .option('--within <x,y,width,height>', 'change only this rectangle', rect)
    .option('--allow-luck', 'let a level that can be won at the worst rolls come to need luck')
    .option(
      '--runs <runs>',
      'the budget of the search (default: 2,000,000, or fewer where runs are long)',
      wholeNumber(LIMITS.tuneRuns),
    )
    .option('--seconds <seconds>', 'a cap on the time of the whole command', seconds)
    .addOption(seedOption('with the budget, it decides the result'))
    .option('--result <number>', 'which result to write', wholeNumber({ min: 1, max: 3 }), 1)
    .option('--no-save-targets', 'do not add the targets to a level file')
    .addOption(workersOption())
    .addOption(progressOption())
    .addOption(toOption())
    .addOption(jsonOption())
    .action(tune)
}

/** The players are the level's, with any strategy that a target names. */
async function loadTargets(level: Level, options: Options) {
  const players: Player[] = [...level.players]
  const targets: Target[] = []
  for (const text of options.target ?? []) {
    const [, name] = /^(.+):[^:=]*=[^=]*$/s.exec(text) ?? []
    const loaded = name ? await loadCodePlayer(name, options) : null
    // Two files of one name are still two players.
    if (loaded) players.push({ ...loaded, name })
    targets.push(await asInput('--target', () => parseTarget(text, players)))
  }
  if (targets.length + level.targets.length === 0) {
    throw new InputError('the level has no targets; give one, such as --target runner:escape=0.6')
  }
  return { players, targets: targets.length > 0 ? targets : level.targets }
}

/** Those that it had stay, unless they are for the same player and measure. It can hold no strategy. */
function addTargets(level: Level, targets: readonly Target[], players: readonly Player[]): void {
  const aimOf = ({ player, measure }: Target) =>
    measure === 'par' ? measure : `${playerName(playerNamed(player, players))} ${measure}`
  const added = targets.filter(({ player }) => !isCode(playerNamed(player, players)))
  const kept = level.targets.filter((old) => !added.map(aimOf).includes(aimOf(old)))
  level.targets = [...kept, ...added].slice(-LIMITS.targets)
}

function refuseBadOut(out: string | undefined, { inPlace, to }: Options): void {
  if (!inPlace && out === undefined)
    throw new InputError('name the file to write, or use --in-place')
  if (inPlace && (out ?? to)) throw new InputError('--in-place takes no OUT, and no --to')
}

async function tune(path: string, given: string | undefined, options: Options): Promise<void> {
  refuseBadOut(given, options)
  const out = given ?? path
  const { seed, runs, change, within, allowLuck, json } = options
  const { reading, map } = options.inPlace ? await openInPlace(path, options) : {}
  if (map && change?.includes('walls')) {
    throw new InputError("--in-place changes a map's numbers and places, but not walls")
  }
  const format = reading?.format ?? outputFormat(out, options.to)
  if (json && isStandardOutput(out)) {
    throw new InputError('--json and the level cannot share standard output')
  }
  const level = reading?.level ?? (await loadLevelForPlayers(path, options))
  if (!map) refuseLoss(out, format)
  await checkOut(out)
  const { targets, players } = await loadTargets(level, options)
  const scope = within && (await asInput('--within', () => scopeOfRect(level, within)))

  const progress = progressLine(options.progress)
  const tuning = (await withBatchThreads(threadsFor(players, options.workers), (workers) =>
    asInput('tune', () =>
      tuneLevel(level, {
        ...{ targets, players, change, scope, allowLuck, seed, runs, workers },
        seconds: Math.max(Number.MIN_VALUE, secondsLeftOf(options.seconds ?? Infinity)),
        allows: map?.origins.allows,
        onProgress: ({ phase, share, found }) =>
          progress.show(`${phase}: ${Math.floor(100 * share)}%, ${found} of 3 found`),
      }),
    ),
  ).finally(progress.clear))!

  const written = Math.min(options.result, tuning.results.length)
  const { changes, isMet } = tuning.results[written - 1]
  const tuned = withTweaks(level, changes)
  if (options.saveTargets && (format === 'level' || format === 'game'))
    addTargets(tuned, targets, players)
  const files = await (map ? map.write(changes) : saveLevel(tuned, out, format))
  if (!isMet) process.exitCode = EXIT_STATUS.answerIsNo

  if (json) {
    const results = tuning.results.map((result) => ({
      ...result,
      changes: result.changes.map((one) => ({ ...one, text: describeTweak(level, one) })),
    }))
    return printJson({ seed, isMet, written, ...tuning, results })
  }
  const lines = tuneSummary(level, tuning, { seed, written, change })
  if (files) lines.push(files.length > 0 ? `Changed ${listed(files)}.` : `${path} is unchanged.`)
  if (isStandardOutput(out)) lines.forEach((line) => printNote(line))
  else await printLines(lines)
}
