import type { Command } from 'commander'
import { levelFacts } from '#core/analysis/facts'
import { DEFAULT_SOLVE_SECONDS, solve } from '#core/analysis/solver/solve'
import { study } from '#core/analysis/solver/study'
import { listed, quote } from '#core/wording'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { jsonOption, seconds } from '../arguments'
import { EXIT_STATUS } from '../exit-status'
import { addLevelOptions, ALL_LEVELS, loadLevel, loadLevels, type LevelOptions } from '../input'
import { levelPaths, LEVELS_HELP } from '../level-paths'
import { checkCsv, writeCsv } from '../output'
import { solutionLines, studyLines } from '../solution-lines'
import { SOLVE_CSV_HEADER, solveCsvRow, type Solved } from '../solve-csv'
import { printError, printJson, printLines } from '../terminal'

interface Options extends LevelOptions {
  hero?: string
  seconds: number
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
      'how long the command may take or, with several levels, each',
      seconds,
      DEFAULT_SOLVE_SECONDS,
    )
    .option('--study', 'also tell how much of a puzzle is already lost, and what no win needs')
    .option('--csv <file>', "write a row of each level's answers and facts; - is standard output")
    .addOption(jsonOption())
    .action(async (paths: string[], options: Options) => {
      const files = await levelPaths(paths)
      const [path] = paths
      const isOneFile = files.length === 1 && files[0] === path
      if (!isOneFile || options.level === ALL_LEVELS || options.csv !== undefined) {
        return solveAll(files, isOneFile, options)
      }
      const level = await loadLevel(path, options)
      const { found, lines } = answer(level, {
        ...options,
        seconds: options.seconds - process.uptime(),
      })
      if (options.json) printJson(found)
      else await printLines(lines())
    })
}

function answer(level: Level, options: Options) {
  const hero = findHero(level, options.hero)
  const deadline = performance.now() + 1000 * options.seconds
  const solution = solve(level, { hero, seconds: options.seconds / (options.study ? 2 : 1) })
  const studied =
    options.study && study(level, { hero, seconds: (deadline - performance.now()) / 1000 })
  return {
    found: { ...solution, ...(studied && { study: studied }) },
    lines: () => [
      ...solutionLines(level, hero, solution),
      ...(studied ? studyLines(level, studied) : []),
    ],
  }
}

type Outcome = Solved & { readonly lines?: () => string[] }

/** A level that cannot be read, or has no hero, is told of in its place. */
async function solveAll(files: string[], isOneFile: boolean, options: Options): Promise<void> {
  const { json, csv } = options
  checkCsv(options, files)
  const levels: object[] = []
  // The work starts only once the file is open, so that a bad path is told at once.
  async function* rows(): AsyncGenerator<string> {
    let header = SOLVE_CSV_HEADER
    for (const path of files) {
      for await (const outcome of outcomesIn(path, isOneFile, options)) {
        const { file, number, name, level, facts, solution, error, lines } = outcome
        if (!level) process.exitCode = EXIT_STATUS.answerIsNo
        if (json) levels.push({ file, level: number, name, ...solution, facts, error })
        else if (csv !== '-') {
          const title = [isOneFile ? '' : file, number && `Level ${number}`, name].filter(Boolean)
          const body = lines?.() ?? [`Not solved: ${error}`]
          await printLines([title.join(': '), ...body.map((line) => `  ${line}`)])
        } else if (!level) printError(error!)
        yield header + solveCsvRow(outcome)
        header = ''
      }
    }
  }
  if (csv !== undefined) await writeCsv(csv, rows())
  else for await (const row of rows()) void row
  if (json) printJson({ levels })
}

async function* outcomesIn(
  file: string,
  isOnly: boolean,
  options: Options,
): AsyncGenerator<Outcome> {
  try {
    for await (const { number, label, reading, error } of loadLevels(file, options)) {
      const place = { file, number, name: label ?? reading?.level.name }
      yield {
        ...place,
        ...(reading ? outcomeOf(reading.level, options) : { error: error.message }),
      }
    }
  } catch (fault) {
    if (isOnly || !(fault instanceof InputError)) throw fault
    yield { file, error: fault.message }
  }
}

function outcomeOf(level: Level, options: Options): Omit<Outcome, 'file'> {
  const started = performance.now()
  const facts = options.json || options.csv !== undefined ? levelFacts(level) : undefined
  const seconds = options.seconds - (performance.now() - started) / 1000
  try {
    const { found, lines } = answer(level, { ...options, seconds })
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
