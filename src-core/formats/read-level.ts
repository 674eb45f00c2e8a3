import { InputError } from '../input-error'
import { readCases } from './classic/walk'
import type { WalkCase } from './classic/walk-case'
import { foreignKind } from './foreign'
import { isOwnFormat, type Format } from './format'
import { READABLE_FORMATS } from './formats'
import { inFile } from './guards'
import { invertAroundThings } from './invert'
import { legendEntries } from './legend/meanings'
import { FetchedFiles, type FetchLinkedFile } from './linked-file'
import { applyProject } from './project/apply'
import type { AsyncReadOptions, Reading, ReadOptions, Warning } from './reading'
import { Source } from './source'

/** One of the levels of a file. One that cannot be read does not hide the others. */
export type LevelOfFile = {
  /** From 1. */
  number: number
  /** Of the file's levels. */
  count: number
  /** What the file calls it, if it has several. */
  label?: string
} & ({ reading: Reading; error?: undefined } | { reading?: undefined; error: InputError })

/**
 * Reads a level in any format, told by its content.
 * @throws InputError for a fault in the file; ChoiceError, one of those, if an option would help.
 */
export function readLevel(content: Uint8Array | string, options: ReadOptions = {}): Reading {
  return readSource(openSource(content, options))
}

/** `readLevel` where linked files come by promise, as in a worker. */
export async function readLevelAsync(
  content: Uint8Array | string,
  options: AsyncReadOptions,
  fetchLinkedFile: FetchLinkedFile,
): Promise<Reading> {
  const links = new FetchedFiles(fetchLinkedFile)
  const file = openSource(content, { ...options, readLinkedFile: links.read })
  return links.settle(() => readSource(file.with({})))
}

/**
 * Every level of a file in turn, whatever the `level` option says. The file is parsed once.
 * @throws InputError for a fault of the whole file, or of its only level.
 */
export function* readLevels(
  content: Uint8Array | string,
  options: ReadOptions = {},
): Generator<LevelOfFile, void> {
  const file = openSource(content, options)
  for (let number = 1, count = 1; number <= count; number++) {
    const one = readOneOfAll(file, number)
    count = one.count
    yield one
  }
}

/** `readLevels` where linked files come by promise. */
export async function* readLevelsAsync(
  content: Uint8Array | string,
  options: AsyncReadOptions,
  fetchLinkedFile: FetchLinkedFile,
): AsyncGenerator<LevelOfFile, void> {
  const links = new FetchedFiles(fetchLinkedFile)
  const file = openSource(content, { ...options, readLinkedFile: links.read })
  for (let number = 1, count = 1; number <= count; number++) {
    const one = await links.settle(() => readOneOfAll(file, number))
    count = one.count
    yield one
  }
}

export const openSource = (content: Uint8Array | string, options: ReadOptions): Source =>
  inFile(options.fileName, () => new Source(content, options))

export function readSource(source: Source): Reading {
  return inFile(source.options.fileName, () => {
    const format = source.once(findFormat)
    const level = format.reader!.read(source)
    if (source.options.invert && !format.reader!.inverts && invertAroundThings(level)) {
      source.warn('the cells that things stand on were left open')
    }
    if (!isOwnFormat(format.id)) applyProject(source, level)
    warnOfUnusedOptions(source)
    const { warnings, choices, cases, objects, grid } = source
    const extras = { ...(cases && { cases }), ...(objects && { objects, grid }) }
    return { level, format: format.id, warnings, choices, ...extras }
  })
}

function readOneOfAll(file: Source, number: number): LevelOfFile {
  const source = Object.assign(file.with({ level: number }), { isOneOfAll: true })
  const place = () => {
    const { levelNames: names = [] } = source
    return names.length > 1
      ? { number, count: names.length, label: names[number - 1] }
      : { number, count: 1 }
  }
  try {
    return { reading: readSource(source), ...place() }
  } catch (error) {
    if (!(error instanceof InputError) || place().count === 1) throw error
    return { error, ...place() }
  }
}

/** The cases of a Walk file with their answers, however large their dungeons. */
export function readWalk(
  content: Uint8Array | string,
  fileName?: string,
): { cases: WalkCase[]; warnings: Warning[] } {
  return inFile(fileName, () => {
    const source = new Source(content)
    return { cases: readCases(source), warnings: source.warnings }
  })
}

export function findFormat(source: Source): Format {
  const { kind, advice } = foreignKind(source.content)
  if (kind) throw new InputError(`the file is ${kind}; ${advice}`)
  const { from } = source.options
  const format = READABLE_FORMATS.find(({ id, reader }) =>
    from ? id === from : reader?.recognizes(source),
  )
  if (format) return format
  throw new InputError(`the format ${from} cannot be read`)
}

function warnOfUnusedOptions(source: Source): void {
  const { wall, legend, layer, level = 1, crop, cellPixels, wallColors } = source.options
  const { symbols, objects, layers, picture } = source.choices
  if (wall !== undefined && !symbols) source.warn('this format has no wall symbols to choose')
  if (legendEntries(legend).length > 0 && !symbols && !objects) {
    source.warn('this file has no symbols or objects that a legend could name')
  }
  if (layer !== undefined && !layers) source.warn('this format has no layers to choose')
  if (String(level) !== '1' && !source.levelNames)
    source.warn('this format has no levels to choose')
  if ((crop ?? cellPixels ?? wallColors) !== undefined && !picture) {
    source.warn('only a picture has a crop, a cell size and wall colors to choose')
  }
}
