import type { Command } from 'commander'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import type { Player } from '#core/level/player'
import { formatCount, LIMITS } from '#core/limits'
import { comparePlayers } from '#core/players/compare'
import { COMPARE_CSV_HEADER, compareCsvRow } from '#core/players/compare-csv'
import type { PlayerFigures } from '#core/players/measures'
import { headlineOf } from '#core/simulation/batch/headline'
import type { BatchWorker } from '#core/simulation/batch/runner'
import { counted } from '#core/wording'
import { jsonOption, wholeNumber } from '../arguments'
import { secondsOption, threadsFor, withBatchThreads, workersOption } from '../batch-threads'
import { amount, share } from '../estimate-text'
import { EXIT_STATUS } from '../exit-status'
import { addLevelOptions } from '../input'
import { levelPaths, LEVELS_HELP } from '../level-paths'
import { checkCsv, writeCsv } from '../output'
import { asOption, loadLevelsForPlayers, loadPlayer } from '../players'
import { progressLine, progressOption } from '../progress'
import { seedOption, turnsOption, type RunOptions } from '../run-options'
import { addStrategyOptions, type StrategyOptions } from '../strategies/load'
import { tableLines } from '../table'
import { printError, printJson, printLines } from '../terminal'

interface Options extends RunOptions, StrategyOptions {
  as: string[]
  runs: number
  workers: number
  seconds?: number
  csv?: string
  progress?: boolean
}

type Result = { file: string; player: string } & PlayerFigures

interface Failure {
  file: string
  player: string
  message: string
}

export function register(program: Command): void {
  addStrategyOptions(addLevelOptions(program.command('compare')))
    .description(
      'play every player on every level, with the same seeds; the status is 1 if a strategy fails',
    )
    .argument('<levels...>', LEVELS_HELP)
    .addOption(
      asOption('a player, once for each')
        .argParser((text, earlier: string[] = []) => [...earlier, text])
        .makeOptionMandatory(),
    )
    .requiredOption('--runs <runs>', 'how many runs of each', wholeNumber(LIMITS.runs))
    .addOption(seedOption())
    .addOption(turnsOption())
    .addOption(workersOption())
    .addOption(secondsOption())
    .option('--csv <file>', 'write a row for each level and player; with -, in place of the table')
    .addOption(progressOption())
    .addOption(jsonOption())
    .action(compare)
}

async function compare(paths: string[], options: Options): Promise<void> {
  const { runs, seed, csv, json } = options
  const players: Player[] = []
  for (const text of options.as) players.push(await loadPlayer(text, options))
  const files = await levelPaths(paths)
  await checkCsv(options, [...files, ...options.as])
  const levels = await loadLevelsForPlayers(files, options)

  const [results, errors]: [Result[], Failure[]] = [[], []]
  await withBatchThreads(
    threadsFor(players, Math.min(options.workers, runs)),
    async (workers) => {
      for await (const outcome of outcomes(levels, players, workers, options)) {
        if ('message' in outcome) {
          errors.push(outcome)
          printError(outcome.message)
          process.exitCode = EXIT_STATUS.answerIsNo
        } else results.push(outcome)
      }
    },
    options.seconds,
  )
  // An earlier file is not replaced by one with nothing in it.
  if (results.length === 0) throw new InputError('nothing could be compared')

  if (csv !== undefined) {
    await writeCsv(csv, [COMPARE_CSV_HEADER, ...results.map((one) => compareCsvRow(one, seed))])
  }
  if (json) return printJson({ runs, seed, results, errors })
  if (csv === '-') return
  const toClear = levels.map(({ level }) => headlineOf(level) === 'cleared')
  const successes = [
    ...(toClear.includes(false) ? [['escaped', 'escape'] as const] : []),
    ...(toClear.includes(true) ? [['cleared', 'cleared'] as const] : []),
  ]
  await printLines([
    `${counted(runs, 'run')} each from seed ${seed}, with 95% intervals`,
    '',
    ...tableLines([
      [
        'level',
        'player',
        ...successes.map(([title]) => title),
        'died',
        'gold',
        'turns',
        'health left',
      ],
      ...results.map((result) => {
        const { file, player, death, gold, turns, health } = result
        const shares = [...successes.map(([, key]) => result[key]), death].map(share)
        return [file, player, ...shares, ...[gold, turns, health].map(amount)]
      }),
    ]),
  ])
}

async function* outcomes(
  levels: readonly { name: string; level: Level }[],
  players: readonly Player[],
  workers: BatchWorker[],
  options: Options,
): AsyncGenerator<Result | Failure> {
  const { runs, seed, as: names } = options
  const progress = progressLine(options.progress)
  for (const [place, { name: file, level }] of levels.entries()) {
    const results = await comparePlayers(level, players, {
      runs,
      seed,
      workers,
      onProgress(report, index) {
        const done = (place + (index + report.runs / runs) / players.length) / levels.length
        const count = `level ${formatCount(place + 1)} of ${formatCount(levels.length)}`
        progress.show(`${Math.floor(100 * done)}%: ${count}, ${names[index]} on ${file}`)
      },
    }).finally(progress.clear)
    for (const [index, result] of results!.entries()) {
      const player = names[index]
      if (result.failure === undefined) yield { file, ...result, player }
      else yield { file, player, message: `${file}, as ${player}: ${result.failure}` }
    }
  }
}
