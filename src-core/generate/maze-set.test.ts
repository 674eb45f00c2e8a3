import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findPath } from '../analysis/level-paths'
import { solve } from '../analysis/solver/solve'
import { InputError } from '../input-error'
import { levelProblem } from '../level/validity'
import { outline } from '../maze/shapes'
import { Region } from '../maze/region'
import { OPEN } from '../maze/maze'
import { ALGORITHM_NAMES } from './algorithms'
import { DEFAULT_DUNGEON } from './dungeon/dungeon'
import { generateSet, setFileStem } from './maze-set'

const lengthOf = (level) => findPath(level, level.heroes[0], level.exits[0]).script.length
const SIZE = { width: 21, height: 21 }
const wilson = { algorithm: 'wilson', seed: 1 }

test('a set has different mazes of the length asked for, each with two openings', () => {
  const side = fc.integer({ min: 9, max: 30 })
  const recipe = fc.record({
    algorithm: fc.constantFrom(...ALGORITHM_NAMES),
    seed: fc.nat(),
    loops: fc.constantFrom(0, 0.5),
  })
  fc.assert(
    fc.property(side, side, recipe, fc.nat(8), (width, height, recipe, extra) => {
      const steps = Math.min(width, height) + extra
      let levels
      try {
        levels = generateSet({ width, height }, recipe, {
          count: 3,
          length: { min: steps, max: steps },
        })
      } catch (error) {
        fc.pre(!(error instanceof InputError))
        throw error
      }
      expect(new Set(levels.map(({ maze }) => maze.toString())).size).toBe(3)
      for (const level of levels) {
        expect(levelProblem(level)).toBeNull()
        expect(lengthOf(level)).toBe(steps)
        const gaps = Region.fromGrid(level.maze.cells, width, OPEN).intersect(
          outline(Region.whole(level)),
        )
        expect(gaps.cellCount).toBe(2)
        for (const { x, y } of [...level.heroes, ...level.exits])
          expect(gaps.contains(x, y)).toBe(true)
      }
    }),
    { numRuns: 40 },
  )
})

test('without a length they are alike all the same, and are named in order', () => {
  const levels = generateSet(SIZE, wilson, { count: 30 })
  const lengths = levels.map(lengthOf)
  expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.3)
  expect([levels[6].name, setFileStem(levels[6], 30)]).toEqual(['Maze 7', 'maze-07'])
})

test("a dungeon's length counts the ways to its keys", () => {
  const recipe = { algorithm: 'dungeon', seed: 1, dungeon: { ...DEFAULT_DUNGEON, locks: 1 } }
  for (const level of generateSet(SIZE, recipe, { count: 2, length: { min: 50, max: 70 } })) {
    expect(Math.abs(solve(level, { work: 5_000_000 }).shortest.turns - 60)).toBeLessThanOrEqual(10)
  }
})

test('dungeons without a length are within a tenth of one too', () => {
  const recipe = { algorithm: 'dungeon', seed: 1, dungeon: DEFAULT_DUNGEON }
  const lengths = generateSet({ width: 31, height: 21 }, recipe, { count: 15 }).map(
    (level) => solve(level, { questions: ['shortest'], work: 5_000_000 }).shortest.turns,
  )
  expect((Math.max(...lengths) - 1) / (Math.min(...lengths) + 1)).toBeLessThan(1.1 / 0.9)
})

test.each([
  [SIZE, { min: 500, max: 600 }, 'has only 441 cells'],
  [
    { width: 9, height: 9 },
    { min: 60, max: 70 },
    /gave none of 5 mazes .* the lengths were \d+ to \d+/,
  ],
  [SIZE, { min: 60, max: 50 }, 'the lower number comes first'],
  [{ width: 5, height: 5 }, { min: 1, max: 20 }, /gave 4 of 5 mazes .* the same again/],
])('what cannot be had is refused with the cause', (size, length, message) => {
  expect(() => generateSet(size, wilson, { count: 5, length })).toThrow(message)
})
