import { Option, type Command } from 'commander'
import { notChecked, type Problem } from '#core/analysis/checks/problem'
import { reviewGame, type GameReview } from '#core/analysis/game/review-game'
import { TimeLimit } from '#core/analysis/time-limit'
import { isGameFile, readGameFile, type LevelOfFile } from '#core/formats/index'
import { readingProblems } from '#core/formats/reading-problems'
import type { Game } from '#core/game/game'
import { InputError } from '#core/input-error'
import { checkTargets, checkWithTargets } from '#core/tune/check-targets'
import { jsonOption, seconds, secondsLeftOf } from '../arguments'
import { githubLines, located, textLines, type Checked, type FoundProblem } from '../check-report'
import { EXIT_STATUS } from '../exit-status'
import {
  addLevelOptions,
  levelsIn,
  openInput,
  picksLevel,
  placeOf,
  type Input,
  type LevelOptions,
} from '../input'
import { isOneFile, levelPaths, LEVELS_HELP } from '../level-paths'
import { printJson, printLines, showStatus } from '../terminal'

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
      'how long the command may take (default: a fixed amount of work for each level, the same on every machine)',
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
    .action(check)
}

async function check(paths: string[], options: Options): Promise<void> {
  const files = await levelPaths(paths)
  const limit = limitOf(options.seconds && secondsLeftOf(options.seconds))
  const levels: Checked[] = []
  for (const [index, file] of files.entries()) {
    const own = limit?.shareOf(files.length - index)
    try {
      if (own === 0) levels.push({ file, problems: located([notChecked()], file) })
      else for await (const one of checkFile(file, limitOf(own), options)) levels.push(one)
    } catch (error) {
      if (isOneFile(paths, files) || !(error instanceof InputError)) throw error
      // Where all of its levels are bad, the first stands for them.
      while (levels.at(-1)?.file === file) levels.pop()
      levels.push({ file, problems: [unreadable(file, error)] })
    }
  }
  if (levels.some(({ problems }) => problems.some(isError))) {
    process.exitCode = EXIT_STATUS.answerIsNo
  }
  if (options.json) printJson({ levels })
  else await printLines(levels.flatMap(options.format === 'github' ? githubLines : textLines))
}

const isError = ({ severity }: FoundProblem) => severity === 'error'

const limitOf = (seconds?: number) => (seconds === undefined ? undefined : new TimeLimit(seconds))

const showLevel = (file: string, number: number, count: number): void =>
  showStatus(`checking ${placeOf(file, count > 1 ? `${number} of ${count}` : undefined)}`)

async function* checkFile(
  file: string,
  limit: TimeLimit | undefined,
  options: Options,
): AsyncGenerator<Checked> {
  const input = await openInput(file, options)
  const game = picksLevel(options) ? null : wholeGame(input)
  if (game) return yield* checkGame(input, game, limit, options)
  for await (const one of levelsIn(input)) {
    const { number, count, reading } = one
    showLevel(file, number, count)
    const seconds = limit?.shareOf(count - number + 1)
    const found = reading ? await checkWithTargets(reading.level, { seconds }) : []
    yield checked(file, one, found, options)
    if (!limit?.isOver) continue
    for (let level = number + 1; level <= count; level++)
      yield { file, level, name: `level ${level}`, problems: located([notChecked()], file) }
    return
  }
}

/** Null for any other file, and for a game with a damaged level, whose others are checked one by one. */
function wholeGame({ content, options }: Input): Game | null {
  if (!isGameFile(content)) return null
  const { game } = readGameFile(content, options.fileName)
  return game.levels.every(({ level }) => level) ? (game as Game) : null
}

async function* checkGame(
  input: Input,
  game: Game,
  limit: TimeLimit | undefined,
  options: Options,
): AsyncGenerator<Checked> {
  const read: LevelOfFile[] = []
  for await (const one of levelsIn(input)) read.push(one)
  let aimed = game.levels.filter(({ level }) => level.targets.length > 0).length
  showLevel(input.path, 1, read.length)
  const review = reviewGame(game, {
    seconds: limit && limit.left / (aimed > 0 ? 2 : 1),
    onLevel: (_, index) => showLevel(input.path, Math.min(index + 2, read.length), read.length),
  })
  for (const [index, one] of read.entries()) {
    const { level } = game.levels[index]
    const found = problemsIn(review, index)
    if (level.targets.length > 0) {
      showLevel(input.path, one.number, one.count)
      found.push(...(await checkTargets(level, { seconds: limit?.shareOf(aimed--) })))
    }
    yield checked(input.path, one, found, options)
  }
}

/** A problem of the whole game is told with the level that it is about. */
const problemsIn = ({ levels, problems }: GameReview, index: number): Problem[] => [
  ...problems
    .filter(({ level }) => level === index)
    .map((problem) => ({ ...problem, level: undefined })),
  ...levels[index].problems,
]

function unreadable(file: string, { message: whole }: InputError): FoundProblem {
  const message = whole.startsWith(`${file}: `) ? whole.slice(file.length + 2) : whole
  return { kind: 'unreadable', severity: 'error', message, place: null, file }
}

function checked(
  file: string,
  { reading, error, count, number, label }: LevelOfFile,
  found: readonly Problem[],
  { strict }: Options,
): Checked {
  const which = { file, ...(count > 1 && { level: number, name: label }) }
  if (!reading) return { ...which, problems: [unreadable(file, error)] }
  const ofReading = readingProblems(reading).map((problem) =>
    strict ? { ...problem, severity: 'error' as const } : problem,
  )
  const problems = located([...ofReading, ...found], file, reading.objects)
  return { ...which, problems: problems.sort((a, b) => Number(isError(b)) - Number(isError(a))) }
}
