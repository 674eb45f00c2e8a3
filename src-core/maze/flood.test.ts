import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../testing/arbitrary-level'
import { flood } from './flood'
import { Region } from './region'
import { arbitraryPosition, arbitraryRegion, walkFrom } from './testing/regions'

test('a flood takes the like cells that can be walked to, and stays in its bounds', () => {
  const bounds = fc.option(arbitraryRegion, { nil: undefined, freq: 2 })
  fc.assert(
    fc.property(arbitraryLevel(), arbitraryPosition, bounds, ({ maze }, start, within) => {
      const canEnter = (x, y) =>
        maze.contains(x, y) &&
        maze.isOpen(x, y) === maze.isOpen(start.x, start.y) &&
        (within?.contains(x, y) ?? true)
      const expected = canEnter(start.x, start.y) ? walkFrom(start, canEnter) : []
      expect(flood(maze, start, within)).toEqual(Region.fromCells(expected))
    }),
    { numRuns: 1000 },
  )
})
