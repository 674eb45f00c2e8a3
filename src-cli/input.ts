import { Option, type Command } from 'commander'
import {
  ChoiceError,
  LINKED_EXTENSIONS,
  READABLE_FORMATS,
  readLevelAsync,
  type ChoiceOption,
  type ReadOptions,
  type Warning,
} from '#core/formats/index'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { readLinkedFile } from '#node/linked-file'
import { readFileOrPipe, readStream } from '#node/read-file'
import { printWarning } from './terminal'

export type LevelOptions = Pick<ReadOptions, ChoiceOption>

export const LEVEL_HELP = 'a level in any format that can be read, or - for standard input'

const FLAGS: Record<ChoiceOption, string> = {
  from: '--from FORMAT',
  invert: '--invert',
  wall: '--wall SYMBOLS',
  layer: '--layer NAME',
  level: '--level NAME_OR_NUMBER',
}

/** Adds the options that every command with a LEVEL takes. */
export function addLevelOptions(command: Command): Command {
  const formats = READABLE_FORMATS.map(({ id }) => id)
  const options = [
    new Option('--from <format>', 'its format, if the content misleads').choices(formats),
    new Option('--invert', 'swap open and closed'),
    new Option('--wall <symbols>', 'the symbols that are walls in a text maze'),
    new Option('--layer <name>', 'the layer with the walls in a Tiled or LDtk file'),
    new Option(
      '--level <name-or-number>',
      'an LDtk level, a Walk case or one of several mazes, from 1',
    ),
  ]
  for (const option of options) command.addOption(option.helpGroup('Reading the level:'))
  return command
}

/** For messages. Undefined for standard input. */
export const fileNameOf = (path: string): string | undefined => (path === '-' ? undefined : path)

export const readInput = (path: string): Promise<Uint8Array> =>
  path === '-' ? readStream(process.stdin, 'standard input') : readFileOrPipe(path)

export function printWarnings(path: string, warnings: readonly Warning[]): void {
  for (const { message, option } of warnings) {
    const advice = option ? ` (to change that, use ${FLAGS[option]})` : ''
    printWarning(`${path === '-' ? '' : `${path}: `}${message}${advice}`)
  }
}

/** Reads a LEVEL argument, and prints what there is to warn of. */
export async function loadLevel(path: string, options: LevelOptions): Promise<Level> {
  const { from, invert, wall, layer, level } = options
  const fetchLinkedFile = (link: string) =>
    readLinkedFile(path, link, LINKED_EXTENSIONS).catch((error) => {
      // The reader knows what the file was for, and says what follows from its absence.
      if (error instanceof InputError) return null
      throw error
    })
  try {
    const reading = await readLevelAsync(
      await readInput(path),
      { fileName: fileNameOf(path), from, invert, wall, layer, level },
      fetchLinkedFile,
    )
    printWarnings(path, reading.warnings)
    return reading.level
  } catch (error) {
    if (error instanceof ChoiceError) error.message += ` (use ${FLAGS[error.option]})`
    throw error
  }
}
