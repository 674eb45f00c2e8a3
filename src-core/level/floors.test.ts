import { expect, test } from 'vitest'
import { isInRect } from '../maze/region'
import { floorIndexAt } from './floors'

test('a cell is found on its floor, however the floors lie across the squares of the index', () => {
  const floors = [
    { x: 31, y: 1, width: 34, height: 63 },
    { x: 0, y: 0, width: 31, height: 32 },
    { x: 5, y: 64, width: 70, height: 1 },
  ]
  const cells = Array.from({ length: 80 ** 2 }, (_, at) => ({
    x: (at % 80) - 2,
    y: Math.floor(at / 80) - 2.5,
  }))
  expect(cells.map((cell) => floorIndexAt(floors, cell))).toEqual(
    cells.map((cell) => floors.findIndex((floor) => isInRect(floor, cell))),
  )
})
