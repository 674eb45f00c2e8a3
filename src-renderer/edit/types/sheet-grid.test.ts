import { expect, test } from 'vitest'
import { gridSize, guessGrid, pickedRect, spriteAt } from './sheet-grid'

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
