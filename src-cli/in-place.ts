import { dirname, join } from 'node:path'
import { Origins, planWriteBackAsync, type Reading } from '#core/formats/index'
import { InputError } from '#core/input-error'
import { NO_HERO } from '#core/players/play-as'
import type { Tweak } from '#core/tune/tweak'
import { writeFileAtomic } from '#node/atomic-write'
import { readRegularFile } from '#node/read-file'
import { loadReading, openInput, type Input, type LevelOptions } from './input'

/** A Tiled or LDtk map that changes will be written into. */
class MapInPlace {
  readonly origins: Origins

  constructor(
    private readonly input: Input,
    reading: Reading,
  ) {
    this.origins = new Origins(reading.objects ?? [])
  }

  /** All of the changes or none. Gives the files that it has written. */
  async write(tweaks: readonly Tweak[]): Promise<string[]> {
    const { path, content, options, fetchLinkedFile } = this.input
    const { files, refused } = await planWriteBackAsync(content, options, fetchLinkedFile, tweaks)
    for (const { text, reason } of refused) {
      throw new InputError(`${path}: nothing was written, as "${text}" cannot be: ${reason}`)
    }
    const pathOf = (link?: string) => (link === undefined ? path : join(dirname(path), link))
    // The map is often open in its own editor meanwhile.
    for (const link of new Set([undefined, ...files.map(({ link }) => link)])) {
      const read = link === undefined ? content : await fetchLinkedFile(link)
      if (Buffer.from(await readRegularFile(pathOf(link))).equals(read!)) continue
      throw new InputError(`${pathOf(link)} has changed since it was read; nothing was written`)
    }
    for (const { link, bytes } of files) await writeFileAtomic(pathOf(link), bytes)
    return files.map(({ link }) => pathOf(link))
  }
}

/** A level or game file has no `map`: it loses nothing by being written whole. */
export async function openInPlace(path: string, options: LevelOptions) {
  if (path === '-') throw new InputError('--in-place needs a file, and not standard input')
  const input = await openInput(path, options)
  const reading = await loadReading(input)
  if (!reading.objects && reading.format !== 'level' && reading.format !== 'game') {
    throw new InputError(
      `${path}: --in-place is for level and game files, and Tiled and LDtk maps; name a file to write`,
    )
  }
  if (reading.level.heroes.length === 0) throw new InputError(`${path}: ${NO_HERO}`)
  return { reading, map: reading.objects && new MapInPlace(input, reading) }
}
