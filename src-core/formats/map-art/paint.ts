// The one painter of a map's art, for a PNG and for the canvas alike.
import { clamp } from '../../clamp'
import { Raster } from '../../art/raster'
import { InputError } from '../../input-error'
import type { Rect } from '../../maze/region'
import type { Grid, MapArt, Stamp } from './map-art'
import { around, inverse } from './matrix'
import { shrunk } from './shrink'

/** Which side a pixel falls on, whose middle is just on an edge. */
const NUDGE = 1e-6
/** How many times over the whole view may be painted. */
const MOST_COATS = 200

/**
 * A part of the art, with `scale` pixels to each of its own. `view` is in pixels of the result. It
 * costs what is in view, and little more where tiles are smaller than a pixel.
 * @throws InputError if the tiles overlap without end.
 */
export function paintArt({ layers }: MapArt, view: Rect, scale = 1): Raster {
  const painter = new Painter(view, scale)
  for (const layer of layers) {
    if (!Array.isArray(layer)) painter.grid(layer)
    else painter.stamps(layer)
  }
  return painter.image
}

const reaches = new WeakMap<Grid, Rect | undefined>()

/** What any of a grid's tiles covers, from its cell's corner. */
function reachOf(grid: Grid): Rect | undefined {
  if (!reaches.has(grid)) {
    const boxes = Array.from(grid.stamps.values(), ({ box }) => box)
    reaches.set(grid, boxes.reduce<Rect | undefined>(around, undefined))
  }
  return reaches.get(grid)
}

class Painter {
  readonly image: Raster
  readonly #pixels: Uint32Array
  #pixelsLeft: number
  readonly #sheets = new Map<object, Uint32Array>()

  constructor(
    private readonly view: Rect,
    private readonly scale: number,
  ) {
    this.image = new Raster(view.width, view.height)
    this.#pixelsLeft = MOST_COATS * Math.max(2 ** 16, view.width * view.height)
    this.#pixels = new Uint32Array(this.image.data.buffer)
  }

  stamps(stamps: readonly Stamp[]): void {
    const { view, scale } = this
    for (const stamp of stamps) {
      const { x, y, width, height } = stamp.box
      if (x * scale > view.x + view.width || (x + width) * scale < view.x) continue
      if (y * scale > view.y + view.height || (y + height) * scale < view.y) continue
      this.#stamp(shrunk(stamp, scale), 0, 0, 1)
    }
  }

  grid(grid: Grid): void {
    const { area, cell, offset, tiles, stamps } = grid
    const reach = reachOf(grid)
    if (!reach) return
    // One tile stands for all that share a pixel.
    const step = Math.max(1, Math.floor(1 / (this.scale * Math.max(cell.x, cell.y))))
    const inView = (axis: 'x' | 'y', side: 'width' | 'height', isBackward: boolean) => {
      const start = this.view[axis] / this.scale - offset[axis] - reach[axis] * step
      const first = Math.floor((start - reach[side] * step) / cell[axis] / step) * step
      const end = Math.min(
        area[axis] + area[side],
        (start + this.view[side] / this.scale) / cell[axis],
      )
      const lines: number[] = []
      for (let line = Math.max(area[axis], first); line < end; line += step) lines.push(line)
      return isBackward ? lines.reverse() : lines
    }
    const fitted = new Map<number, Stamp>()
    const columns = inView('x', 'width', grid.isLeftward)
    for (const y of inView('y', 'height', grid.isUpward)) {
      const row = (y - area.y) * area.width - area.x
      for (const x of columns) {
        const tile = tiles[row + x]
        if (!tile) continue
        let stamp = fitted.get(tile)
        if (!stamp && stamps.has(tile))
          fitted.set(tile, (stamp = shrunk(stamps.get(tile)!, this.scale * step)))
        if (stamp) this.#stamp(stamp, offset.x + x * cell.x, offset.y + y * cell.y, step)
      }
    }
  }

  /** Each pixel takes the color that lies under its middle. */
  #stamp({ sheet, part, matrix, box, opacity }: Stamp, atX: number, atY: number, grown: number) {
    const { view, scale } = this
    const zoom = scale * grown
    const originX = atX * scale - view.x - 0.5 + NUDGE
    const originY = atY * scale - view.y - 0.5 + NUDGE
    const left = Math.max(0, Math.ceil(originX + box.x * zoom))
    const right = Math.min(view.width, Math.ceil(originX + (box.x + box.width) * zoom))
    const top = Math.max(0, Math.ceil(originY + box.y * zoom))
    const bottom = Math.min(view.height, Math.ceil(originY + (box.y + box.height) * zoom))
    const isInView = left < right && top < bottom
    this.#pixelsLeft -= isInView ? (right - left) * (bottom - top) : 1
    if (this.#pixelsLeft < 0) throw new InputError(`the map's tiles lie over ${MOST_COATS} deep`)
    if (!isInView) return

    const [a, b, c, d, e, f] = inverse(matrix)
    const [stepU, stepV] = [a / zoom, b / zoom]
    const from = this.#pixelsOf(sheet)
    const to = this.#pixels
    const width = Math.min(part.width, sheet.width - part.x)
    const height = Math.min(part.height, sheet.height - part.y)
    const corner = part.y * sheet.width + part.x
    // As Qt rounds it.
    const strength = (255 * Math.floor(clamp(opacity, 0, 1) * 256)) >> 8
    for (let y = top; y < bottom; y++) {
      let u = (a * (left - originX) + c * (y - originY)) / zoom + e
      let v = (b * (left - originX) + d * (y - originY)) / zoom + f
      const end = y * view.width + right
      for (let at = y * view.width + left; at < end; at++, u += stepU, v += stepV) {
        if (u < 0 || v < 0 || u >= width || v >= height) continue
        const color = from[corner + (v | 0) * sheet.width + (u | 0)]
        if (color >>> 24 === 255 && strength === 255) to[at] = color
        else if (color) to[at] = over(color, strength, to[at])
      }
    }
  }

  #pixelsOf(sheet: Stamp['sheet']): Uint32Array {
    let pixels = this.#sheets.get(sheet)
    if (!pixels) this.#sheets.set(sheet, (pixels = new Uint32Array(sheet.data.buffer)))
    return pixels
  }
}

const FULL = 0xffff
const wide = (pixel: number, shift: number) => ((pixel >>> shift) & 255) * 257
const times = (value: number, share: number) => Math.round((value * share) / FULL)

/** Lays a sheet's color over a plain one, in 16 bits as Tiled does. Pixels are little-endian. */
function over(color: number, strength: number, under: number): number {
  const [share, alphaUnder] = [strength * 257, wide(under, 24)]
  const alphaOver = times(wide(color, 24), share)
  const alpha = alphaOver + times(alphaUnder, FULL - alphaOver)
  if (alpha === 0) return 0
  let result = Math.round(alpha / 257) << 24
  for (let shift = 0; shift < 24; shift += 8) {
    const below = times(times(wide(under, shift), alphaUnder), FULL - alphaOver)
    const sum = times(wide(color, shift), share) + below
    result |= Math.min(255, Math.ceil((255 * sum) / alpha - 0.5)) << shift
  }
  return result
}
