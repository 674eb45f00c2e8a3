import { Option, type Command } from 'commander'
import { formatCount, LIMITS } from '#core/limits'
import { runContest, type Contest, type Entry, type Stage } from '#core/strategies/contest/contest'
import { contestCsv } from '#core/strategies/contest/contest-csv'
import type { Judge } from '#core/strategies/contest/judge'
import { STRATEGY_LIMITS } from '#core/strategies/limits'
import { jsonOption, wholeNumber } from '../arguments'
import { secondsOption, threadsFor, withThreads, workersOption } from '../batch-threads'
import { EXIT_STATUS } from '../exit-status'
import { addLevelOptions, levelArguments } from '../input'
import { levelPaths, LEVELS_HELP } from '../level-paths'
import { checkCsv, writeCsv } from '../output'
import { loadLevelsForPlayers } from '../players'
import { progressLine, progressOption } from '../progress'
import { seedOption, turnsOption, type RunOptions } from '../run-options'
import { contestLines } from '../strategies/contest-table'
import { addRunner, loadEntries, type Runners } from '../strategies/entries'
import { addStrategyOptions, type StrategyOptions } from '../strategies/load'
import { printJson, printLines } from '../terminal'

interface Options extends RunOptions, StrategyOptions {
  runs: number
  workers: number
  seconds?: number
  exec?: Runners
  csv?: string
  progress?: boolean
}

export function register(program: Command): void {
  addStrategyOptions(addLevelOptions(program.command('contest')))
    .description('rank a folder of strategies on a folder of levels')
    .argument('<strategies>', 'a folder of strategies')
    .argument('<levels...>', LEVELS_HELP)
    .addOption(
      new Option('--runs <runs>', 'how many runs of each strategy on each level')
        .argParser(wholeNumber(LIMITS.runs))
        .default(STRATEGY_LIMITS.contestRuns),
    )
    .addOption(seedOption())
    .addOption(turnsOption())
    .addOption(workersOption())
    .addOption(secondsOption())
    .option(
      '--exec <ext=command>',
      'run such files as programs, not isolated: py=python3',
      addRunner,
    )
    .option('--csv <file>', 'write the ranks and every cell; with -, in place of the table')
    .addOption(progressOption())
    .addOption(jsonOption())
    .action(contest)
}

async function contest(folder: string, paths: string[], options: Options): Promise<void> {
  const { csv, json } = options
  const entries = await loadEntries(folder, options)
  const files = await levelPaths(paths)
  await checkCsv(options, [...files, ...entries.map(({ as }) => as)])
  const stages = await loadLevelsForPlayers(files, options)

  const result = await play(entries, stages, options)
  if (csv !== undefined) await writeCsv(csv, [contestCsv(result)])

  const { standings, levels } = result
  const failed = standings.find(({ cells }) => cells.some((cell) => cell.failure))
  if (failed) process.exitCode = EXIT_STATUS.answerIsNo
  if (json) return printJson(result)
  if (csv === '-') return
  const { name, cells } = failed ?? standings[0]
  const place = Math.max(
    0,
    cells.findIndex((cell) => cell.failure),
  )
  const { as } = entries.find((entry) => entry.name === name)!
  const replay = replayCommand(levels[place], as, cells[place].replay, options)
  await printLines([...contestLines(result), '', `Any cell replays, as in: ${replay}`])
}

function play(entries: Entry[], stages: Stage[], options: Options): Promise<Contest> {
  const { runs, seed } = options
  const progress = progressLine(options.progress)
  const onProgress = (done: number, all: number) =>
    progress.show(`${formatCount(done)} of ${formatCount(all)} cells`)
  const work = (judges: Judge[]) =>
    runContest(entries, stages, { runs, seed, judges, onProgress }).finally(progress.clear)
  const players = entries.map(({ player }) => player ?? null)
  const threads = threadsFor(players, Math.min(options.workers, entries.length * stages.length))
  return withThreads('judge', threads, work, options.seconds)
}

/** A student chose the file's name, and the teacher will paste this into a shell. */
function shellWord(word: string): string {
  if (/^[\w./:=+-]+$/.test(word)) return word
  if (process.platform === 'win32' && !/["$`%]/.test(word)) return `"${word}"`
  return `'${word.replaceAll("'", `'\\''`)}'`
}

function replayCommand(level: string, as: string, seed: number, options: Options): string {
  const { fog, turns, steps, answerSeconds, stayAlive } = options
  const given = Object.entries({ seed, turns, steps, 'answer-seconds': answerSeconds })
  const flags = given.flatMap(([flag, value]) => (value === undefined ? [] : `--${flag} ${value}`))
  const words = ['mazewright run', shellWord(level), '--as', shellWord(as), ...flags]
  return [
    ...words,
    ...levelArguments(options).map(shellWord),
    ...(fog ? ['--fog'] : []),
    ...(stayAlive ? ['--stay-alive'] : []),
    '--trace',
  ].join(' ')
}
