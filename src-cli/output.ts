import { dirname, join } from 'node:path'
import { Option } from 'commander'
import {
  formatForFileName,
  WRITABLE_FORMATS,
  writeLevel,
  type FormatId,
  type WriteOptions,
} from '#core/formats/index'
import { InputError } from '#core/input-error'
import type { Level } from '#core/level/level'
import { writeFileAtomic, type FileContent } from '#node/atomic-write'
import { printWarning, writeOut } from './terminal'

export const OUT_HELP = 'the file to write, or - for standard output'

const FORMAT_IDS = WRITABLE_FORMATS.map(({ id }) => id)

export const toOption = (): Option =>
  new Option('--to <format>', "the format to write, if not that of OUT's extension").choices(
    FORMAT_IDS,
  )

/** By `--to`, else by the extension; a level file on standard output. Ask before any long work. */
export function outputFormat(path: string, to?: FormatId): FormatId {
  const format = to ?? (path === '-' ? 'level' : formatForFileName(path)?.id)
  if (!format) {
    throw new InputError(`${path} has no known extension; use --to with ${FORMAT_IDS.join(', ')}`)
  }
  if (format === 'png' && path === '-' && process.stdout.isTTY) {
    throw new InputError('a PNG image cannot be shown in a terminal; name a file, or use a pipe')
  }
  return format
}

/** Writes a whole file or none, or to standard output for `-`. `content` may come in chunks. */
export async function writeOutput(path: string, content: FileContent): Promise<void> {
  if (path !== '-') return writeFileAtomic(path, content)
  if (typeof content === 'string' || content instanceof Uint8Array) return writeOut(content)
  for await (const chunk of content) await writeOut(chunk)
}

/** Writes an OUT argument with its companion files, and warns of what the format drops. */
export async function saveLevel(
  level: Level,
  path: string,
  format: FormatId,
  options: WriteOptions = {},
): Promise<void> {
  const fileName = path === '-' ? undefined : path
  const { bytes, companions, warnings } = writeLevel(level, format, { ...options, fileName })
  if (fileName) {
    // Companions go last but one, when nothing else can fail.
    await writeFileAtomic(path, bytes, {
      async beforeReplace() {
        for (const file of companions)
          await writeFileAtomic(join(dirname(path), file.name), file.bytes)
      },
    })
  } else {
    await writeOut(bytes)
    for (const { name } of companions) warnings.push(`${name} is written only beside a file`)
  }
  warnings.forEach(printWarning)
}
