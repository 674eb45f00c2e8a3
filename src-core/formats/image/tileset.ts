import { COLORS, MARKS } from './art'
import { Raster } from './raster'

export const TILES = ['wall', 'gold', 'exit', 'monster', 'hero'] as const

const drawn = new Map<number, Uint8Array>()

/** A PNG image with each of `TILES` in a row. */
export function drawTileset(size: number): Uint8Array<ArrayBuffer> {
  const png = drawn.get(size) ?? draw(size)
  drawn.set(size, png)
  return png.slice()
}

function draw(size: number): Uint8Array {
  const sheet = new Raster(TILES.length * size, size, 4)
  TILES.forEach((tile, index) => {
    if (tile === 'wall') sheet.fill(index * size, 0, size, size, COLORS.wall)
    else sheet.stamp(Raster.of(MARKS[tile], size), index * size, 0)
  })
  return sheet.toPng()
}
