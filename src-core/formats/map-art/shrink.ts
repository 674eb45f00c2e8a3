import type { Rect } from '../../maze/region'
import { stampOf, type Sheet, type Stamp } from './map-art'
import { chain, scaled } from './matrix'

const known = new WeakMap<Sheet, Map<string, Sheet>>()

/** The same stamp from fewer pixels, each the mean of those it stands for. Thin lines then stay in sight. */
export function shrunk(stamp: Stamp, scale: number): Stamp {
  const { sheet, part, matrix, opacity } = stamp
  const [a, b, c, d] = matrix
  const share = 2 ** Math.ceil(Math.log2(scale * Math.sqrt(Math.abs(a * d - b * c))))
  const isWithin = part.x + part.width <= sheet.width && part.y + part.height <= sheet.height
  if (!(share < 1 && share > 0 && isWithin && part.width >= 1 && part.height >= 1)) return stamp
  const [width, height] = [Math.ceil(part.width * share), Math.ceil(part.height * share)]
  const ofSheet = known.get(sheet) ?? known.set(sheet, new Map()).get(sheet)!
  const key = `${part.x} ${part.y} ${part.width} ${part.height} ${share}`
  const small = ofSheet.get(key) ?? ofSheet.set(key, meanOf(sheet, part, width, height)).get(key)!
  const grown = chain(scaled(part.width / width, part.height / height), matrix)
  return stampOf(small, { x: 0, y: 0, width, height }, grown, opacity)
}

function meanOf(sheet: Sheet, part: Rect, width: number, height: number): Sheet {
  const sums = new Float64Array(4 * width * height)
  const counts = new Uint32Array(width * height)
  for (let y = 0; y < part.height; y++) {
    const row = Math.floor((y * height) / part.height) * width
    for (let x = 0, from = 4 * ((part.y + y) * sheet.width + part.x); x < part.width; x++) {
      const to = row + Math.floor((x * width) / part.width)
      counts[to]++
      for (let channel = 0; channel < 4; channel++) sums[4 * to + channel] += sheet.data[from++]
    }
  }
  return {
    width,
    height,
    data: Uint8Array.from(sums, (sum, at) => Math.round(sum / counts[at >> 2])),
  }
}
