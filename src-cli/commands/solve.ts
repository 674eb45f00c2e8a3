import type { Command } from 'commander'
import { DEFAULT_SOLVE_SECONDS, solve } from '#core/analysis/solver/solve'
import { study } from '#core/analysis/solver/study'
import { listed, quote } from '#core/wording'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { jsonOption, seconds } from '../arguments'
import { EXIT_STATUS } from '../exit-status'
import {
  addLevelOptions,
  ALL_LEVELS,
  LEVEL_HELP,
  loadLevel,
  loadLevels,
  type LevelOptions,
} from '../input'
import { solutionLines, studyLines } from '../solution-lines'
import { printJson, printLines } from '../terminal'

interface Options extends LevelOptions {
  hero?: string
  seconds: number
  study?: boolean
  json?: boolean
}

export function register(program: Command): void {
  addLevelOptions(program.command('solve'))
    .description("find a hero's safest way out, best haul and shortest win, and any soft lock")
    .argument('<level>', LEVEL_HELP)
    .option('--hero <name>', 'the hero to solve for (default: the first)')
    .option(
      '--seconds <seconds>',
      'how long the command may take or, with --level all, each level',
      seconds,
      DEFAULT_SOLVE_SECONDS,
    )
    .option('--study', 'also tell how much of a puzzle is already lost, and what no win needs')
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      if (options.level === ALL_LEVELS) return solveAll(path, options)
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

/** A level that cannot be read, or has no hero, is told of in its place. */
async function solveAll(path: string, options: Options): Promise<void> {
  const { json } = options
  const levels: object[] = []
  for await (const { number, label, reading, error } of loadLevels(path, options)) {
    const name = label ?? reading?.level.name
    let lines: string[]
    try {
      if (!reading) throw error
      const answered = answer(reading.level, options)
      levels.push({ level: number, name, ...answered.found })
      lines = json ? [] : answered.lines()
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault
      if (!reading) process.exitCode = EXIT_STATUS.answerIsNo
      levels.push({ level: number, name, error: fault.message })
      lines = [`Not solved: ${fault.message}`]
    }
    if (!json) await printLines([`Level ${number}: ${name}`, ...lines.map((line) => `  ${line}`)])
  }
  if (json) printJson({ levels })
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
