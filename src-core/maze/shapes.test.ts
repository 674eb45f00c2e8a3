import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Region } from './region'
import { ellipse, line, mirrored, outline, rectBetween } from './shapes'
import {
  arbitraryPosition,
  arbitraryRect,
  arbitraryRegion,
  cellsOf,
  isConnected,
  picture,
} from './testing/regions'

test('a line is a shortest walk between its ends', () => {
  fc.assert(
    fc.property(arbitraryPosition, arbitraryPosition, (from, to) => {
      const region = line(from, to)
      const { width, height } = rectBetween(from, to)
      expect(region.contains(from.x, from.y) && region.contains(to.x, to.y)).toBe(true)
      expect(region.cellCount).toBe(width + height - 1)
      expect(isConnected(region)).toBe(true)
    }),
  )
  expect(picture(line({ x: 0, y: 0 }, { x: 4, y: 2 }))).toEqual(['##...', '.###.', '...##'])
})

test('a brush is a square around the cell, an even one reaching right and down', () => {
  const cell = { x: 5, y: 5 }
  expect(line(cell, cell, 3)).toEqual(Region.fromRect({ x: 4, y: 4, width: 3, height: 3 }))
  expect(line(cell, cell, 2)).toEqual(Region.fromRect({ x: 5, y: 5, width: 2, height: 2 }))
})

test('a thick line is the brush on each cell of the thin one', () => {
  fc.assert(
    fc.property(
      arbitraryPosition,
      arbitraryPosition,
      fc.integer({ min: 1, max: 6 }),
      (from, to, size) => {
        const dabs = cellsOf(line(from, to)).map((cell) => line(cell, cell, size))
        expect(line(from, to, size)).toEqual(dabs.reduce((all, dab) => all.union(dab)))
      },
    ),
  )
})

test('an ellipse fills its rectangle from side to side, and its outline can be walked', () => {
  fc.assert(
    fc.property(arbitraryRect, (rect) => {
      const shape = ellipse({ ...rect, x: 0, y: 0 })
      expect(ellipse(rect).bounds).toEqual(rect)
      expect(mirrored(shape, rect, { x: true, y: true })).toEqual(shape)
      expect(isConnected(outline(shape))).toBe(true)
    }),
  )
  expect(picture(outline(ellipse({ x: 0, y: 0, width: 7, height: 5 })))).toEqual([
    '.#####.',
    '##...##',
    '#.....#',
    '##...##',
    '.#####.',
  ])
})

test('an outline grows inward', () => {
  expect(picture(outline(Region.whole({ width: 6, height: 5 }), 2))).toEqual([
    '######',
    '######',
    '##..##',
    '######',
    '######',
  ])
})

test('mirroring adds the reflection of each cell', () => {
  fc.assert(
    fc.property(arbitraryRegion, fc.boolean(), fc.boolean(), (region, inX, inY) => {
      const cells = cellsOf(region)
        .flatMap((cell) => (inX ? [cell, { ...cell, x: 6 - cell.x }] : cell))
        .flatMap((cell) => (inY ? [cell, { ...cell, y: 3 - cell.y }] : cell))
      expect(mirrored(region, { width: 7, height: 4 }, { x: inX, y: inY })).toEqual(
        Region.fromCells(cells),
      )
    }),
  )
})
