import type { Command } from 'commander'
import { at } from '#core/analysis/phrases'
import { aimOf } from '#core/analysis/solver/find-win'
import {
  DEFAULT_SOLVE_SECONDS,
  solve,
  type Question,
  type Solution,
} from '#core/analysis/solver/solve'
import { moves, rolls } from '#core/analysis/solver/variants'
import { counted, listed, quote } from '#core/wording'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { formatCount } from '#core/limits'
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
import { printJson, printLines } from '../terminal'

interface Options extends LevelOptions {
  hero?: string
  seconds: number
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
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      if (options.level === ALL_LEVELS) return solveAll(path, options)
      const level = await loadLevel(path, options)
      const left = options.seconds - process.uptime()
      const solution = solve(level, { hero: findHero(level, options.hero), seconds: left })
      if (options.json) printJson(solution)
      else await printLines(solutionLines(level, solution))
    })
}

/** A level that cannot be read, or has no hero, is told of in its place. */
async function solveAll(path: string, { hero, seconds, json, ...flags }: Options): Promise<void> {
  const levels: object[] = []
  for await (const { number, label, reading, error } of loadLevels(path, flags)) {
    const name = label ?? reading?.level.name
    let lines: string[]
    try {
      if (!reading) throw error
      const solution = solve(reading.level, { hero: findHero(reading.level, hero), seconds })
      if (json) levels.push({ level: number, name, ...solution })
      lines = solutionLines(reading.level, solution)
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

const by = (script: string): string => (script ? `by ${script}` : 'without a move')

function solutionLines(level: Level, solution: Solution): string[] {
  const { exit, haul, shortest, softLock, unproven } = solution
  const aim = aimOf(level)
  const line = (question: Question, title: string, found: string | null, why: string): string => {
    if (!unproven.includes(question)) return `${title}: ${found ?? `none${why && `, as ${why}`}`}`
    return found
      ? `${title} found, not proven best: ${found}`
      : `${title}: none found, but not ruled out`
  }
  const noExit = aim === 'escape' ? 'no exit can be reached alive' : 'the level has no exit'
  const noWin = { escape: noExit, clear: 'the level cannot be cleared' }
  const lines = [
    line(
      'exit',
      'Safest way out',
      exit &&
        `${formatCount(exit.damage)} damage, ${formatCount(exit.health)} health left, ${by(exit.script)}`,
      noExit,
    ),
    line(
      'haul',
      'Best haul',
      haul && `${formatCount(haul.gold)} gold, ${by(haul.script)}`,
      `the hero cannot ${aim === 'escape' ? 'escape' : 'survive its first cell'}`,
    ),
    line(
      'shortest',
      'Shortest win',
      shortest && `${counted(shortest.turns, 'turn')}, ${by(shortest.script)}`,
      aim ? noWin[aim] : 'the level has no exit and nothing to clear',
    ),
    line('softLock', 'Soft lock', softLock && `${at(softLock.place)}, ${by(softLock.script)}`, ''),
  ]
  if (level.monsters.some(rolls)) lines.push('Rolled damage is taken at its worst.')
  if (level.monsters.some(moves)) lines.push('Moving monsters are taken as standing still.')
  return lines
}
