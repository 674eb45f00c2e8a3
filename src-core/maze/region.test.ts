import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Region } from './region'
import { arbitraryPosition, arbitraryRect, arbitraryRegion, cellsOf } from './testing/regions'

const has = (region, cell) => cellsOf(region).some(({ x, y }) => x === cell.x && y === cell.y)

test('spans are sorted, and joined where they touch', () => {
  const region = Region.fromSpans([
    [1, 4, 6],
    [0, 0, 1],
    [1, 2, 4],
    [1, 3, 5],
    [2, 7, 7],
  ])
  expect([...region.spans]).toEqual([0, 0, 1, 1, 2, 6])
  expect(region.bounds).toEqual({ x: 0, y: 0, width: 6, height: 2 })
  expect(region.cellCount).toBe(5)
})

test('union, subtract and intersect agree with lists of cells', () => {
  fc.assert(
    fc.property(arbitraryRegion, arbitraryRegion, (a, b) => {
      expect(a.union(b)).toEqual(Region.fromCells([...cellsOf(a), ...cellsOf(b)]))
      expect(a.subtract(b)).toEqual(Region.fromCells(cellsOf(a).filter((cell) => !has(b, cell))))
      expect(a.intersect(b)).toEqual(Region.fromCells(cellsOf(a).filter((cell) => has(b, cell))))
    }),
  )
})

test('contains, covers, clip and translate agree with lists of cells', () => {
  fc.assert(
    fc.property(arbitraryRegion, arbitraryRect, arbitraryPosition, (region, rect, { x, y }) => {
      expect(region.contains(x, y)).toBe(has(region, { x, y }))
      expect(region.covers(rect)).toBe(Region.fromRect(rect).subtract(region).isEmpty)
      expect(region.clip(rect)).toEqual(region.intersect(Region.fromRect(rect)))
      expect(cellsOf(region.translate(x, y))).toEqual(
        cellsOf(region).map((cell) => ({ x: cell.x + x, y: cell.y + y })),
      )
    }),
  )
})

test('a region comes back from its grid', () => {
  const size = { width: 6, height: 5 }
  fc.assert(
    fc.property(arbitraryRegion, (region) => {
      expect(Region.fromGrid(region.toGrid(size), size.width, 1)).toEqual(region.within(size))
    }),
  )
})
