import { InvalidArgumentError, Option, type Command } from 'commander'
import { unlessAborted } from '#core/abort'
import { InputError } from '#core/input-error'
import { parseDecimal } from '#core/level/player'
import { describeRange, LIMITS } from '#core/limits'
import { estimateFields, estimateTitles } from '#core/simulation/batch/csv'
import { findSubject } from '#core/sweep/find-subject'
import { allowedRange } from '#core/sweep/subject'
import { runSweep, usualTopOf, type SweepPoint } from '#core/sweep/sweep'
import { counted } from '#core/wording'
import { jsonOption, seconds, secondsLeftOf, wholeNumber } from '../arguments'
import { threadsFor, withBatchThreads, workersOption } from '../batch-threads'
import { amount, share } from '../estimate-text'
import { addLevelOptions, LEVEL_HELP } from '../input'
import { checkCsv, writeCsv } from '../output'
import { loadLevelAs, oneAsOption } from '../players'
import { progressLine, progressOption } from '../progress'
import { asInput } from '../refusals'
import { seedOption, turnsOption, type RunOptions } from '../run-options'
import { addStrategyOptions, type StrategyOptions } from '../strategies/load'
import { tableLines } from '../table'
import { printJson, printLines, printWarning } from '../terminal'

interface Options extends RunOptions, StrategyOptions {
  vary: string
  as?: string
  range?: number[]
  values?: number[]
  runs: number
  workers: number
  csv?: string
  seconds?: number
  progress?: boolean
}

const MEASURES = ['escape', 'survival', 'gold', 'turns', 'cleared'] as const

function range(text: string): number[] {
  const ends = text.split('..').map(parseDecimal)
  if (ends.length === 2 && ends[0] <= ends[1]) return ends
  throw new InvalidArgumentError('It must be LOW..HIGH, such as 5..40.')
}

function values(text: string): number[] {
  const parsed = text.split(',').map(parseDecimal)
  if (!parsed.some(Number.isNaN)) return parsed
  throw new InvalidArgumentError('It must be numbers with commas between, such as 0,0.1,0.5.')
}

export function register(program: Command): void {
  addStrategyOptions(addLevelOptions(program.command('sweep')))
    .description('play a level with each value of one number')
    .argument('<level>', LEVEL_HELP)
    .requiredOption(
      '--vary <number>',
      'noise, or NAME:NUMBER for a type, a thing, a list or a cell: Ogre:damage, hero:health, traps:damage, 3,4:sight',
    )
    .addOption(oneAsOption())
    .option(
      '--range <low..high>',
      'the values to try (default: all, or up to 3 times the present)',
      range,
    )
    .addOption(new Option('--values <list>', 'just these').argParser(values).conflicts('range'))
    .option('--runs <runs>', 'how many runs of each', wholeNumber(LIMITS.runs), 1000)
    .addOption(seedOption())
    .addOption(turnsOption())
    .option('--seconds <seconds>', 'a cap on the time; it gives the values played by then', seconds)
    .addOption(workersOption())
    .addOption(progressOption())
    .option('--csv <file>', 'write a row for each value; with -, in place of the table')
    .addOption(jsonOption())
    .action(sweep)
}

async function sweep(path: string, options: Options): Promise<void> {
  const { vary, runs, seed, csv, json, values } = options
  const left = options.seconds === undefined ? null : secondsLeftOf(options.seconds)
  const signal = left === null ? undefined : AbortSignal.timeout(Math.ceil(1000 * left))
  await checkCsv(options, [path, options.as ?? '-'])
  const { level, player } = await loadLevelAs(path, options)
  const subject = await asInput('--vary', () => findSubject(level, vary))
  const allowed = allowedRange(level, subject)
  if (options.range?.some((end) => end < allowed.min || end > allowed.max)) {
    throw new InputError(`--range: the ${subject.key} must be ${describeRange(allowed)}`)
  }
  const [from, upTo] = options.range ?? [undefined, usualTopOf(level, subject)]
  const progress = progressLine(options.progress)
  let points: SweepPoint[] = []
  const onProgress = (played: SweepPoint[], done: number) => {
    points = played
    progress.show(`${Math.floor(100 * done)}%, ${counted(points.length, 'value')} played`)
  }
  onProgress([], 0)
  const asked = { player, from, upTo, values, runs, seed, signal, onProgress }
  const all = await withBatchThreads(
    threadsFor([player], Math.min(options.workers, runs)),
    (workers) =>
      asInput(vary, () => unlessAborted(runSweep(level, subject, { ...asked, workers }), signal)),
  ).finally(progress.clear)
  const isCutShort = all === null
  if (isCutShort && points.length === 0) {
    throw new InputError(
      'the time ran out before one value was played; allow more --seconds, or fewer --runs',
    )
  }
  if (isCutShort) printWarning(`--seconds cut it short after ${counted(points.length, 'value')}`)

  if (csv !== undefined) await writeCsv(csv, [csvOf(points)])
  if (json) return printJson({ vary, player: options.as ?? null, runs, seed, isCutShort, points })
  if (csv === '-') return
  const isToClear = points[0].headline.measure === 'cleared'
  await printLines([
    `${counted(runs, 'run')} each from seed ${seed}, with 95% intervals`,
    '',
    ...tableLines([
      [subject.key, isToClear ? 'cleared' : 'escaped', 'survived', 'gold', 'turns'],
      ...points.map(({ value, escape, cleared, survival, gold, turns }) => {
        const success = share(isToClear ? cleared : escape)
        return [String(value), success, share(survival), amount(gold), amount(turns)]
      }),
    ]),
  ])
}

function csvOf(points: readonly SweepPoint[]): string {
  const rows = points.map((point) => [point.value, ...estimateFields(MEASURES, point)])
  return [['value', ...estimateTitles(MEASURES)], ...rows].map((row) => `${row.join()}\n`).join('')
}
