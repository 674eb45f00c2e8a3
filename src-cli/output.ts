import { createHash } from 'node:crypto'
import { existsSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Option } from 'commander'
import {
  formatForFileName,
  WRITABLE_FORMATS,
  writeLevel,
  type FormatId,
  type WriteOptions,
} from '#core/formats/index'
import type { Companion } from '#core/formats/format'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { csvFile } from '#core/text/csv-file'
import { refuseUnwritable, writeFileAtomic, type FileContent } from '#node/atomic-write'
import { readRegularFile } from '#node/read-file'
import { gameWith } from './game-files'
import { sourcesRead } from './input'
import { printWarning, writeOut } from './terminal'

export const OUT_HELP = 'the file to write, or - for standard output'

const FORMAT_IDS = WRITABLE_FORMATS.map(({ id }) => id)

export const isStandardOutput = (path: string): boolean =>
  ['-', '/dev/stdout', '/dev/fd/1'].includes(path)

export const toOption = (): Option =>
  new Option('--to <format>', "the format to write, if not that of OUT's extension").choices(
    FORMAT_IDS,
  )

/** By `--to`, else by the extension; a level file on standard output. Ask before any long work. */
export function outputFormat(path: string, to?: FormatId): FormatId {
  const format = to ?? (isStandardOutput(path) ? 'level' : formatForFileName(path)?.id)
  if (!format) {
    throw new InputError(`${path} has no known extension; use --to with ${FORMAT_IDS.join(', ')}`)
  }
  if (format === 'png' && isStandardOutput(path) && process.stdout.isTTY) {
    throw new InputError('a PNG image cannot be shown in a terminal; name a file, or use a pipe')
  }
  return format
}

/** Ask before any long work. */
export async function checkOut(path: string): Promise<void> {
  if (!isStandardOutput(path)) await refuseUnwritable(path)
}

/** As `checkOut`, for the file of an option, which must be none that the command reads. */
export async function checkOutOf(option: string, path: string, inputs: readonly string[]) {
  if (inputs.some((input) => input !== '-' && isSameFile(input, path))) {
    throw new InputError(`${option} would replace ${path}, which this command reads`)
  }
  await checkOut(path)
}

export async function checkCsv({ csv, json }: { csv?: string; json?: boolean }, inputs: string[]) {
  if (csv === '-' && json) throw new InputError('--json and --csv - cannot share standard output')
  if (csv !== undefined) await checkOutOf('--csv', csv, inputs)
}

function isSameFile(...paths: [string, string]): boolean {
  try {
    const [one, other] = paths.map((path) => statSync(path, { bigint: true }))
    // Some drives number no file.
    return one.isFile() && one.ino > 0 && one.ino === other.ino && one.dev === other.dev
  } catch {
    return false
  }
}

/** Writes a whole file or none, or to standard output for `-`. `content` may come in chunks. */
export async function writeOutput(path: string, content: FileContent): Promise<void> {
  if (!isStandardOutput(path)) return writeFileAtomic(path, content)
  if (typeof content === 'string' || content instanceof Uint8Array) return writeOut(content)
  for await (const chunk of content) await writeOut(chunk)
}

export const writeCsv = (path: string, chunks: string[] | AsyncIterable<string>): Promise<void> =>
  writeOutput(path, isStandardOutput(path) ? chunks : csvFile(chunks))

/** A game is written back whole, but any other file would be left with just the level. */
export function refuseLoss(path: string, format: FormatId): void {
  const source = sourcesRead.find((one) => isSameFile(one.path, path))
  if (!source || (source.format === 'game' && format === 'game')) return
  const isMap = ['tmx', 'tmj', 'ldtk'].includes(source.format)
  if (!isMap && !source.hasOthers && source.format !== 'game') return
  const lost = isMap ? 'what a level does not hold' : 'its other levels'
  throw new InputError(`${path} would lose ${lost}; name another file to write`)
}

/** Writes an OUT argument with its companion files, and warns of what the format drops. */
export async function saveLevel(
  level: Level,
  path: string,
  format: FormatId,
  options: WriteOptions = {},
): Promise<void> {
  refuseLoss(path, format)
  const game = sourcesRead.find((source) => source.game)?.game
  if (game && format === 'game') return writeOutput(path, gameWith(game, level))
  const fileName = isStandardOutput(path) ? undefined : path
  const { bytes, companions, warnings } = writeLevel(level, format, { ...options, fileName })
  const unwritten = [...companions]
  // Companions go last but one, when nothing else can fail. A pipe or a device never gets there.
  const beforeReplace = async () => {
    for (const companion of unwritten.splice(0)) await writeCompanion(dirname(path), companion)
  }
  await (fileName ? writeFileAtomic(path, bytes, { beforeReplace }) : writeOut(bytes))
  for (const { name } of unwritten) warnings.push(`${name} is written only beside a file`)
  warnings.forEach(printWarning)
}

/** As release 0.1.0 drew it, without a floor tile. */
const isEarlierTileset = (bytes: Uint8Array) =>
  createHash('sha256').update(bytes).digest('hex') ===
  '54bff69d98df79707e8a14ecefd599cd4c7a5d389258b99e562e183715874ccd'

/** The user did not name this file, and may have repainted it. */
async function writeCompanion(folder: string, { name, bytes }: Companion): Promise<void> {
  const path = join(folder, name)
  const found = existsSync(path) && Buffer.from(await readRegularFile(path))
  if (!found || isEarlierTileset(found)) await writeFileAtomic(path, bytes)
  else if (!found.equals(bytes)) {
    printWarning(`${path} is not Mazewright's own picture, and was kept; delete it for a new one`)
  }
}
