import { Raster } from '#core/art/raster'
import { expect, test } from 'vitest'
import { gridSize, guessGrid, guessSprites, pickedRect, spriteAt } from './sheet-grid'

test.each([
  [32, 32, [32, 32, 0]],
  [16, 32, [16, 32, 0]],
  [128, 32, [32, 32, 0]],
  [256, 128, [16, 16, 0]],
  [203, 186, [16, 16, 1]],
  [100, 90, [100, 90, 0]],
])('an image of %i × %i has sprites and spacing of %j', (width, height, expected) => {
  const grid = guessGrid({ width, height })
  expect([grid.width, grid.height, grid.spacing]).toEqual(expected)
})

test('a margin and spacing are stepped over', () => {
  const grid = { width: 16, height: 8, margin: 2, spacing: 1, column: 3, row: 2 }
  expect(gridSize(grid, { width: 54, height: 21 })).toEqual({ columns: 3, rows: 2 })
  expect(pickedRect(grid)).toEqual({ x: 36, y: 11, width: 16, height: 8 })
  expect(spriteAt(grid, { x: 36, y: 11 })).toEqual({ column: 3, row: 2 })
  expect(spriteAt(grid, { x: 34, y: 9 })).toEqual({ column: 2, row: 1 })
})

function drawing(...squares) {
  const pixels = new Raster(128, 128)
  for (const [x, y, side] of squares) pixels.fill(x, y, side, side, [200, 0, 0])
  return pixels
}

test('one large figure is one sprite, and a sheet starts at its first sprite', () => {
  expect(guessSprites(drawing([20, 20, 90]))).toMatchObject({ width: 128, height: 128, column: 1 })
  const sheet = drawing([34, 20, 10], [66, 18, 12], [2, 50, 12])
  expect(guessSprites(sheet)).toMatchObject({ width: 16, column: 3, row: 2 })
  expect(guessSprites(drawing([0, 0, 128]))).toMatchObject({ width: 16, column: 1, row: 1 })
})
