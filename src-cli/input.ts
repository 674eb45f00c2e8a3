import { InvalidArgumentError, Option, type Command } from 'commander'
import {
  CHOICE_OPTIONS,
  ChoiceError,
  legendEntries,
  LINKED_EXTENSIONS,
  MEANINGS,
  READABLE_FORMATS,
  readLevelAsync,
  readLevelsAsync,
  type ChoiceOption,
  type LevelOfFile,
  type Reading,
  type ReadOptions,
  type Warning,
} from '#core/formats/index'
import { PROJECT_FILE } from '#core/formats/project/name'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { readLinkedFile } from '#node/linked-file'
import { findProjectFiles } from '#node/project-files'
import { readFileOrPipe, readStream } from '#node/read-file'
import { rect } from './arguments'
import { printWarningOn } from './terminal'

export type LevelOptions = Pick<ReadOptions, ChoiceOption>

export const LEVEL_HELP = 'a level in any format that can be read, or - for standard input'

const FLAGS: Record<ChoiceOption, string> = {
  from: '--from FORMAT',
  invert: '--invert',
  wall: '--wall SYMBOLS',
  legend: '--legend SYMBOLS=MEANING',
  layer: '--layer NAME',
  level: '--level NAME_OR_NUMBER',
  crop: '--crop X,Y,WIDTH,HEIGHT',
  cellPixels: '--cell-pixels N',
  wallColors: '--wall-colors COLORS',
}

/** The key of a project's file that does for all its maps what the flag does once. */
const PROJECT_KEYS: Partial<Record<ChoiceOption, string>> = {
  layer: 'walls',
  legend: 'things',
  wall: 'things',
}

function adviceOn(option: ChoiceOption, isProjectMap: boolean): string {
  const key = isProjectMap && PROJECT_KEYS[option]
  return `use ${FLAGS[option]}${key ? `, or keep the answer under "${key}" in ${PROJECT_FILE}` : ''}`
}

function parseLegend(entry: string, earlier: string[] = []): string[] {
  legendEntries([entry])
  return [...earlier, entry]
}

function parsePixels(text: string): number {
  if (/^\d+(?:\.\d+)?$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a number, such as 16 or 12.5.')
}

/** Adds the options that every command with a LEVEL takes. */
export function addLevelOptions(command: Command): Command {
  const formats = READABLE_FORMATS.map(({ id }) => id)
  const options = [
    new Option('--from <format>', 'its format, if the content misleads').choices(formats),
    new Option('--invert', 'swap open and closed'),
    new Option('--wall <symbols>', 'the symbols that are walls in a text maze'),
    new Option(
      '--legend <symbols=meaning>',
      `what symbols, or a type of object, stand for: ${MEANINGS.join(', ')}; may be repeated`,
    ).argParser(parseLegend),
    new Option('--layer <name>', 'the layer with the walls in a Tiled or LDtk file'),
    new Option(
      '--level <name-or-number>',
      'an LDtk level, a Walk case or one of several mazes, from 1',
    ),
    new Option('--crop <x,y,width,height>', 'the part of a picture to read').argParser(rect),
    new Option('--cell-pixels <n>', 'the side of a cell in a picture').argParser(parsePixels),
    new Option('--wall-colors <colors>', "a picture's walls, such as 'black,#c80000'").argParser(
      (text, earlier: string[] = []) => [...earlier, ...text.split(/[\s,]+/).filter(Boolean)],
    ),
  ]
  for (const option of options) command.addOption(option.helpGroup('Reading the level:'))
  return command
}

/** The words that give another command the same options. */
export function levelArguments({ crop, ...others }: LevelOptions): string[] {
  const given = { ...others, crop: crop && [crop.x, crop.y, crop.width, crop.height].join() }
  return CHOICE_OPTIONS.flatMap((option) => {
    const [flag] = FLAGS[option].split(' ')
    const values = [given[option] ?? []].flat()
    return values.flatMap((value) => (value === true ? flag : [flag, String(value)]))
  })
}

/** For messages. Undefined for standard input. */
export const fileNameOf = (path: string): string | undefined => (path === '-' ? undefined : path)

export const readInput = (path: string): Promise<Uint8Array> =>
  path === '-' ? readStream(process.stdin, 'standard input') : readFileOrPipe(path)

/** Heads a message about one level of a file. */
export const placeOf = (file: string, label?: string): string =>
  label === undefined ? file : `${file} (${label})`

export function printWarnings(
  path: string,
  warnings: readonly Warning[],
  label?: string,
  isMap = false,
): void {
  const place = path === '-' ? (label ?? '') : placeOf(path, label)
  for (const { message, option } of warnings) {
    const advice = option ? ` (to change that, ${adviceOn(option, isMap && path !== '-')})` : ''
    printWarningOn(place, `${message}${advice}`)
  }
}

const printWarningsOf = (path: string, { warnings, objects }: Reading, label?: string): void =>
  printWarnings(path, warnings, label, objects !== undefined)

export type Input = Awaited<ReturnType<typeof openInput>>

/** A LEVEL argument's bytes, and all else that reading it takes. */
export async function openInput(path: string, flags: LevelOptions) {
  const content = await readInput(path)
  const options: ReadOptions = {
    ...Object.fromEntries(CHOICE_OPTIONS.map((option) => [option, flags[option]])),
    ...(path !== '-' && (await findProjectFiles(path))),
    fileName: fileNameOf(path),
  }
  const fetch = (link: string) =>
    readLinkedFile(path, link, LINKED_EXTENSIONS).catch((error) => {
      // The reader knows what the file was for, and says what follows from its absence.
      if (error instanceof InputError) return null
      throw error
    })
  const linked = new Map<string, ReturnType<typeof fetch>>()
  const fetchLinkedFile = (link: string) =>
    linked.get(link) ?? linked.set(link, fetch(link)).get(link)!
  return { path, content, options, fetchLinkedFile }
}

function withAdvice<Thrown>(path: string, error: Thrown): Thrown {
  if (error instanceof ChoiceError)
    error.message += ` (${adviceOn(error.option, error.option === 'layer' && path !== '-')})`
  return error
}

/** The files that this command took one level from, and that may hold more than that. */
export const sourcesRead: (Pick<Reading, 'format'> & {
  path: string
  hasOthers: boolean
  /** Only a game is written back, so a folder's other files need not stay in memory. */
  game?: Input
})[] = []

/** Prints what there is to warn of. */
export async function loadReading(input: Input): Promise<Reading> {
  try {
    const reading = await readLevelAsync(input.content, input.options, input.fetchLinkedFile)
    printWarningsOf(input.path, reading)
    const { format, choices } = reading
    const hasOthers = (choices.levels?.length ?? 1) > 1
    sourcesRead.push({
      path: input.path,
      format,
      hasOthers,
      ...(format === 'game' && { game: input }),
    })
    return reading
  } catch (error) {
    throw withAdvice(input.path, error)
  }
}

/** Reads a LEVEL argument, and prints what there is to warn of. */
export const loadLevel = async (path: string, options: LevelOptions): Promise<Level> =>
  (await loadReading(await openInput(path, options))).level

export const ALL_LEVELS = 'all'

export const picksLevel = ({ level = ALL_LEVELS }: LevelOptions): boolean => level !== ALL_LEVELS

/** As `levelsIn`, where none may be left out. */
export async function wholeLevelsIn(input: Input): Promise<Level[]> {
  const levels: Level[] = []
  for await (const { reading, error, number } of levelsIn(input)) {
    if (error) throw new InputError(`${error.message} (its level ${number})`)
    levels.push(reading.level)
  }
  return levels
}

/** Every level of a LEVEL argument in turn, or just the one that `--level` names. */
export async function* levelsIn(input: Input): AsyncGenerator<LevelOfFile> {
  const { path } = input
  if (picksLevel(input.options)) {
    return yield { number: 1, count: 1, reading: await loadReading(input) }
  }
  const errors: InputError[] = []
  try {
    for await (const one of readLevelsAsync(input.content, input.options, input.fetchLinkedFile)) {
      if (one.reading) printWarningsOf(path, one.reading, one.label)
      else if (errors.push(one.error) === one.count) throw errors[0]
      else withAdvice(path, one.error)
      yield one
    }
  } catch (error) {
    throw withAdvice(input.path, error)
  }
}
