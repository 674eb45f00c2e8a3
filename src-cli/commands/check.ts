import { Option, type Command } from 'commander'
import { checkLevel, type Problem } from '#core/analysis/check'
import { reviewGame, type GameReview } from '#core/analysis/game/review-game'
import { isGameFile, readGameFile, type LevelOfFile } from '#core/formats/index'
import { readingProblems } from '#core/formats/reading-problems'
import type { Game } from '#core/game/game'
import { checkTargets } from '#core/tune/check-targets'
import { jsonOption, seconds } from '../arguments'
import { githubLines, located, textLines, type Checked, type FoundProblem } from '../check-report'
import { EXIT_STATUS } from '../exit-status'
import {
  addLevelOptions,
  ALL_LEVELS,
  levelsIn,
  openInput,
  type Input,
  type LevelOptions,
} from '../input'
import { levelPaths, LEVELS_HELP } from '../level-paths'
import { printJson, printLines } from '../terminal'

interface Options extends LevelOptions {
  seconds?: number
  strict?: boolean
  format: 'text' | 'github'
  json?: boolean
}

export function register(program: Command): void {
  addLevelOptions(program.command('check'))
    .description('list the problems of every level; the status is 1 if any is an error')
    .argument('<levels...>', LEVELS_HELP)
    .option(
      '--seconds <seconds>',
      'how long to search each level (default: a fixed amount of work, the same on every machine)',
      seconds,
    )
    .option('--strict', 'count as errors what was guessed or left out in reading a file')
    .addOption(
      new Option('--format <format>', 'github prints annotations for GitHub Actions')
        .choices(['text', 'github'])
        .default('text')
        .conflicts('json'),
    )
    .addOption(jsonOption())
    .action(async (paths: string[], options: Options) => {
      // All are read first: if one is bad, nothing may have been printed.
      const levels: Checked[] = []
      for (const file of await levelPaths(paths)) {
        const input = await openInput(file, options)
        const game =
          options.level === undefined || options.level === ALL_LEVELS
            ? reviewedGame(input, options)
            : null
        for await (const one of levelsIn(input)) {
          const which = one.count > 1 && { level: one.number, name: one.label }
          const ofGame = game && problemsIn(game, one.number - 1)
          levels.push({ file, ...which, problems: await problemsOf(file, one, options, ofGame) })
        }
      }
      if (levels.some(({ problems }) => problems.some(isError))) {
        process.exitCode = EXIT_STATUS.answerIsNo
      }
      if (options.json) printJson({ levels })
      else await printLines(levels.flatMap(options.format === 'github' ? githubLines : textLines))
    })
}

const isError = ({ severity }: FoundProblem) => severity === 'error'

/** Null for any other file, and for a game with a damaged level, whose others are checked one by one. */
function reviewedGame({ content, options }: Input, { seconds }: Options): GameReview | null {
  if (!isGameFile(content)) return null
  const { game } = readGameFile(content, options.fileName)
  return game.levels.every(({ level }) => level) ? reviewGame(game as Game, { seconds }) : null
}

/** A problem of the whole game is told with the level that it is about. */
const problemsIn = ({ levels, problems }: GameReview, index: number): Problem[] => [
  ...problems
    .filter(({ level }) => level === index)
    .map((problem) => ({ ...problem, level: undefined })),
  ...levels[index].problems,
]

async function problemsOf(
  file: string,
  { reading, error }: LevelOfFile,
  { seconds, strict }: Options,
  ofGame: readonly Problem[] | null,
): Promise<FoundProblem[]> {
  if (!reading) {
    const message = error.message.replace(`${file}: `, '')
    return [{ kind: 'unreadable', severity: 'error', message, place: null, file }]
  }
  const { level, objects } = reading
  const ofReading = readingProblems(reading).map((problem) =>
    strict ? { ...problem, severity: 'error' as const } : problem,
  )
  const found = [
    ...ofReading,
    ...(ofGame ?? checkLevel(level, { seconds })),
    ...(await checkTargets(level)),
  ]
  return located(found, file, objects).sort((a, b) => Number(isError(b)) - Number(isError(a)))
}
