// With a look or a user's art, no color says "wall". Such an export notes its walls, along with a
// checksum of a few pixels of each cell, so that the note is not believed once it is painted on.
import { zlibSync } from 'fflate'
import type { Raster } from '../../art/raster'
import { Maze } from '../../maze/maze'
import { reject, sizeProblem } from '../guards'
import { fromBase64, toBase64 } from '../packing/base64'
import { crc32 } from '../../checksums'
import { unpackInto } from '../packing/unpack'
import { COLORS } from './art'
import type { Picture } from './decode-png'
import { chunksOf } from './png-chunks'
import { toneOf } from './tone'

const KEY = 'Mazewright walls'

/** The tones of each cell's top left pixel and of its middle one, in turn. */
function sample(width: number, height: number, size: number, toneAt: (pixel: number) => number) {
  const tones = new Uint8Array(2 * (width / size) * (height / size))
  const toMiddle = (size >> 1) * (width + 1)
  for (let y = 0, at = 0; y < height; y += size) {
    for (let pixel = y * width; pixel < (y + 1) * width; pixel += size) {
      tones[at++] = toneAt(pixel)
      tones[at++] = toneAt(pixel + toMiddle)
    }
  }
  return tones
}

/** None, where each cell's corner tells. */
export function wallNote({ width, height, data }: Raster, maze: Maze): Record<string, string> {
  const toneAt = (pixel: number) =>
    toneOf(data[3 * pixel], data[3 * pixel + 1], data[3 * pixel + 2], 255)
  const tones = sample(width, height, width / maze.width, toneAt)
  const wall = toneOf(...COLORS.wall, 255)
  if (maze.cells.every((open, cell) => Number(tones[2 * cell] > wall) === open)) return {}
  return { [KEY]: `${crc32(tones)} ${toBase64(zlibSync(maze.cells, { level: 1 }))}` }
}

/** Undefined if the image has no such note, and null if it no longer fits the pixels. */
export function notedWalls(
  png: Uint8Array,
  picture: Picture,
  size: number,
): Maze | null | undefined {
  const decoder = new TextDecoder()
  for (const { type, data } of chunksOf(png)) {
    if (type !== 'tEXt' || decoder.decode(data.subarray(0, KEY.length + 1)) !== `${KEY}\0`) continue
    const { width, height, tones } = picture
    reject(sizeProblem(width / size, height / size))
    const [checksum, text = ''] = decoder.decode(data.subarray(KEY.length + 1)).split(' ', 2)
    if (Number(checksum) !== crc32(sample(width, height, size, (pixel) => tones[pixel])))
      return null
    const maze = new Maze(width / size, height / size)
    const packed = fromBase64(text)
    const isWhole = packed && !unpackInto(maze.cells, packed, 'zlib')
    return isWhole && maze.cells.every((cell) => cell <= 1) ? maze : null
  }
  return undefined
}
