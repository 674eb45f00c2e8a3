import type { Command } from 'commander'
import { levelFacts } from '#core/analysis/facts'
import { DEFAULT_SOLVE_SECONDS, solve, type Solution } from '#core/analysis/solver/solve'
import { study } from '#core/analysis/solver/study'
import { TimeLimit } from '#core/analysis/time-limit'
import { counted, listed, quote } from '#core/wording'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { jsonOption, seconds, secondsLeftOf } from '../arguments'
import { EXIT_STATUS } from '../exit-status'
import {
  addLevelOptions,
  ALL_LEVELS,
  levelsIn,
  loadLevel,
  openInput,
  placeOf,
  type LevelOptions,
} from '../input'
import { isOneFile, levelPaths, LEVELS_HELP } from '../level-paths'
import { checkCsv, writeCsv } from '../output'
import { solutionLines, studyLines } from '../solution-lines'
import { SOLVE_CSV_HEADER, solveCsvRow, type Solved } from '../solve-csv'
import { printError, printJson, printLines, showStatus } from '../terminal'

interface Options extends LevelOptions {
  hero?: string
  seconds?: number
  totalSeconds?: number
  study?: boolean
  csv?: string
  json?: boolean
}

export function register(program: Command): void {
  addLevelOptions(program.command('solve'))
    .description("find a hero's safest way out, best haul and shortest win, and any soft lock")
    .argument('<levels...>', LEVELS_HELP)
    .option('--hero <name>', 'the hero to solve for (default: the first)')
    .option(
      '--seconds <seconds>',
      `how long the command may take or, with several levels, each (default: ${DEFAULT_SOLVE_SECONDS})`,
      seconds,
    )
    .option('--total-seconds <seconds>', 'how long all levels may take together', seconds)
    .option('--study', 'also tell how much of a puzzle is already lost, and what no win needs')
    .option('--csv <file>', "write a row of each level's answers and facts; - is standard output")
    .addOption(jsonOption())
    .action(async (paths: string[], options: Options) => {
      const files = await levelPaths(paths)
      const isOnly = isOneFile(paths, files)
      if (!isOnly || options.level === ALL_LEVELS || options.csv !== undefined) {
        return solveAll(files, isOnly, options)
      }
      const level = await loadLevel(files[0], options)
      const most = Math.min(secondsEach(options), options.totalSeconds ?? Infinity)
      const limit = new TimeLimit(secondsLeftOf(most))
      const { found, lines } = answer(level, options, limit, 'solving')
      if (options.json) printJson(found)
      else await printLines(lines())
    })
}

const secondsEach = ({ seconds, totalSeconds }: Options): number =>
  seconds ?? totalSeconds ?? DEFAULT_SOLVE_SECONDS

function answer(level: Level, options: Options, limit: TimeLimit, doing: string) {
  const hero = findHero(level, options.hero)
  const status = `${doing}, for up to ${counted(Math.ceil(limit.left), 'second')}`
  const onProgress = ({ shortest }: Solution) =>
    showStatus(shortest ? `${status}: a win in ${counted(shortest.turns, 'turn')}` : status)
  showStatus(status)
  const solution = solve(level, {
    hero,
    seconds: limit.left / (options.study ? 2 : 1),
    ...(process.stderr.isTTY && { onProgress }),
  })
  const studied = options.study && study(level, { hero, seconds: limit.left })
  return {
    found: { ...solution, ...(studied && { study: studied }) },
    lines: () => [
      ...solutionLines(level, hero, solution),
      ...(studied ? studyLines(level, studied) : []),
    ],
  }
}

const OUT_OF_TIME = 'the time ran out; give more --total-seconds'

type Outcome = Solved & { readonly lines?: () => string[] }

/** A level that cannot be read, or has no hero, is told of in its place. */
async function solveAll(files: string[], isOnly: boolean, options: Options): Promise<void> {
  const { json, csv } = options
  await checkCsv(options, files)
  const levels: object[] = []
  const whole = new TimeLimit(secondsLeftOf(options.totalSeconds ?? Infinity))
  const rows = [SOLVE_CSV_HEADER]
  for (const [index, path] of files.entries()) {
    const laterFiles = files.length - index - 1
    for await (const outcome of outcomesIn(path, isOnly, options, whole, laterFiles)) {
      const { file, number, name, level, facts, solution, error, lines } = outcome
      if (!level) process.exitCode = EXIT_STATUS.answerIsNo
      rows.push(solveCsvRow(outcome))
      if (json) levels.push({ file, level: number, name, ...solution, facts, error })
      else if (csv === '-') {
        if (!level) printError(error!)
        await writeCsv(csv, rows.splice(0))
      } else {
        const title = [isOnly ? '' : file, number && `Level ${number}`, name].filter(Boolean)
        const body = lines?.() ?? [`Not solved: ${error}`]
        await printLines([title.join(': '), ...body.map((line) => `  ${line}`)])
      }
    }
  }
  if (csv !== undefined) await writeCsv(csv, rows)
  if (json) printJson({ levels })
}

async function* outcomesIn(
  file: string,
  isOnly: boolean,
  options: Options,
  whole: TimeLimit,
  laterFiles: number,
): AsyncGenerator<Outcome> {
  if (whole.isOver) return yield { file, error: OUT_OF_TIME }
  try {
    const input = await openInput(file, options)
    for await (const { number, count, label, reading, error } of levelsIn(input)) {
      const share = whole.shareOf(count - number + 1 + laterFiles)
      const limit = new TimeLimit(Math.min(share, secondsEach(options)))
      const doing = `solving ${placeOf(file, count > 1 ? `${number} of ${count}` : undefined)}`
      yield {
        ...{ file, number, name: label ?? reading?.level.name },
        ...(reading ? outcomeOf(reading.level, options, limit, doing) : { error: error.message }),
      }
      if (number === count || !whole.isOver) continue
      for (let later = number + 1; later <= count; later++)
        yield { file, number: later, error: OUT_OF_TIME }
      return
    }
  } catch (fault) {
    if (isOnly || !(fault instanceof InputError)) throw fault
    yield { file, error: fault.message }
  }
}

function outcomeOf(
  level: Level,
  options: Options,
  limit: TimeLimit,
  doing: string,
): Omit<Outcome, 'file'> {
  const facts = options.json || options.csv !== undefined ? levelFacts(level) : undefined
  try {
    const { found, lines } = answer(level, options, limit, doing)
    return { level, facts, solution: found, lines }
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault
    return { level, facts, error: fault.message }
  }
}

function findHero({ heroes }: Level, wanted?: string): number {
  if (heroes.length === 0) throw new InputError('the level has no hero to solve for')
  if (wanted === undefined) return 0
  const names = heroes.map(({ name }) => name)
  // Accents may be typed composed and stored apart, or the other way round.
  const index = names.findIndex((name) => name.normalize() === wanted.normalize())
  if (index >= 0) return index
  throw new InputError(
    `no hero is named ${quote(wanted)}; the level has ${listed(names.map(quote))}`,
  )
}
