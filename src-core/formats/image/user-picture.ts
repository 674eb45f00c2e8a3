// A user's own art: checked and cut on the way in, and read back to be drawn.
import { encode } from 'fast-png'
import type { Figure } from '../../sprites/figure'
import { Raster } from '../../art/raster'
import { remember } from '../../remember'
import { InputError } from '../../input-error'
import { PNG_URL_START } from '../../level/look'
import { formatCount, LIMITS } from '../../limits'
import type { Rect } from '../../maze/region'
import { foreignKind } from '../foreign'
import { fromBase64, toBase64 } from '../packing/base64'
import { decodeRgba } from './decode-png'
import { isPng, pngIn } from './png-chunks'

export const PICTURE_LIMITS = {
  side: LIMITS.pictureSide,
  sheetSide: 4096,
  sheetBytes: 16 * 2 ** 20,
}
const MOST_REMEMBERED = 300

function checkSides(subject: string, most: number, advice = '') {
  return (width: number, height: number): void => {
    if (Math.max(width, height) <= most) return
    const size = `${formatCount(width)} × ${formatCount(height)}`
    const limit = `${formatCount(most)} × ${formatCount(most)}`
    throw new InputError(`${subject} is ${size} pixels; the most is ${limit}${advice}`)
  }
}

/** The pixels of a picture that a level holds. Throws an InputError that says what is wrong. */
export function decodePicture(picture: string): Raster {
  const bytes = fromBase64(picture.slice(PNG_URL_START.length))
  if (!bytes || !isPng(bytes)) throw new InputError('the picture is not a PNG image')
  return decodeRgba(bytes, checkSides('the picture', PICTURE_LIMITS.side))
}

const decoded = remember((picture: string): Raster | string => {
  try {
    return decodePicture(picture)
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}, MOST_REMEMBERED)

/** Null for a broken picture, in whose place a default is drawn. */
export function pixelsOfPicture(picture: string): Raster | null {
  const pixels = decoded(picture)
  return typeof pixels === 'string' ? null : pixels
}

/** Why a picture that is a PNG image cannot be drawn, or null. */
export function pixelsProblem(subject: string, picture: string): string | null {
  const pixels = picture.startsWith(PNG_URL_START) ? decoded(picture) : null
  return typeof pixels === 'string' ? `${subject}: ${pixels}` : null
}

/** A figure's own picture on a square of `side` pixels; null if it has none that can be drawn. */
export function userImage({ png, fillsCell }: Figure, side: number): Raster | null {
  const pixels = png ? pixelsOfPicture(png) : null
  if (!pixels) return null
  if (fillsCell) return pixels.resized(side, side)
  const scale = side / Math.max(pixels.width, pixels.height)
  const [width, height] = [pixels.width, pixels.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  )
  const image = new Raster(side, side)
  image.stamp(pixels.resized(width, height), (side - width) >> 1, (side - height) >> 1)
  return image
}

/** A file that the user chose: one sprite, or a sheet of them. */
export function readSheet(bytes: Uint8Array): Raster {
  const { sheetBytes, sheetSide } = PICTURE_LIMITS
  if (bytes.length === 0) throw new InputError('the file is empty')
  if (bytes.length > sheetBytes) {
    throw new InputError(`the image is too large; the most is ${sheetBytes / 2 ** 20} MiB`)
  }
  const { kind } = foreignKind(bytes)
  if (kind) throw new InputError(`the file is ${kind}; save it as PNG first`)
  return decodeRgba(pngIn(bytes), checkSides('the image', sheetSide))
}

/** A part of a sheet, or all of it, as a level holds it. */
export function cutPicture(sheet: Raster, part?: Rect): string {
  const { x, y, width, height } = part ?? { x: 0, y: 0, width: sheet.width, height: sheet.height }
  const isInside = x >= 0 && y >= 0 && x + width <= sheet.width && y + height <= sheet.height
  if (![x, y, width, height].every(Number.isInteger) || width < 1 || height < 1 || !isInside) {
    throw new InputError(`the sprite must lie within the ${sheet.width} × ${sheet.height} image`)
  }
  checkSides(
    'the sprite',
    PICTURE_LIMITS.side,
    '. Pick a part of it, or scale it down',
  )(width, height)
  const data = new Uint8Array(4 * width * height)
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y + row) * sheet.width + x)
    data.set(sheet.data.subarray(start, start + 4 * width), 4 * row * width)
  }
  if (data.every((value, at) => at % 4 !== 3 || value === 0)) {
    throw new InputError('the sprite is empty: every pixel of it is clear')
  }
  return PNG_URL_START + toBase64(encode({ width, height, data }))
}
