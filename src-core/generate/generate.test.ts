import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { snapshot } from '../edit/testing/edits'
import { levelProblem } from '../level/validity'
import { flood } from '../maze/flood'
import { Maze, OPEN } from '../maze/maze'
import { Region } from '../maze/region'
import { ellipse, outline } from '../maze/shapes'
import { arbitraryRect, cellsOf, isConnected } from '../maze/testing/regions'
import { ALGORITHM_NAMES } from './algorithms'
import { generateInside, generateLevel } from './generate'
import { DEFAULT_POPULATION } from './populate'

const MAZES = ['backtracker', 'prim', 'kruskal', 'wilson']
const side = fc.oneof(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 8, max: 44 }))
const size = fc.record({ width: side, height: side })
const seed = fc.integer({ min: 0, max: 2 ** 32 - 1 })
const crowd = { gold: 1, monsters: 1, heroAndExit: true }

const floorOf = (maze) => Region.fromGrid(maze.cells, maze.width, OPEN)
const degrees = (maze) => cellsOf(floorOf(maze)).map(({ x, y }) => maze.moves(x, y).length)
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

describe.each(ALGORITHM_NAMES)('%s', (algorithm) => {
  test('gives a valid level of connected floor, inside a border where there is room', () => {
    fc.assert(
      fc.property(size, seed, fc.constantFrom(0, 0.3, 1), (size, seed, loops) => {
        const level = generateLevel(size, { algorithm, seed, loops, population: crowd })
        const floor = floorOf(level.maze)
        expect(level).toMatchObject(size)
        expect(levelProblem(level)).toBeNull()
        expect(isConnected(floor)).toBe(true)
        const hasBorder = floor.intersect(outline(Region.whole(size))).isEmpty
        expect(hasBorder).toBe(Math.min(size.width, size.height) >= 3)
      }),
      { numRuns: 300 },
    )
  })

  test('follows its seed', () => {
    const generate = (seed) =>
      snapshot(
        generateLevel(
          { width: 30, height: 21 },
          { algorithm, seed, population: DEFAULT_POPULATION },
        ),
      )
    expect(generate(1)).toEqual(generate(1))
    expect(generate(1).cells).not.toEqual(generate(2).cells)
  })

  test('inside a selection, changes nothing else and keeps the whole floor connected', () => {
    const outer = fc.constantFrom(
      new Maze(12, 12),
      new Maze(12, 12, new Uint8Array(144)),
      generateLevel({ width: 12, height: 12 }, { algorithm: 'prim', seed: 1 }).maze,
    )
    fc.assert(
      fc.property(
        outer,
        arbitraryRect,
        fc.constantFrom(ellipse, Region.fromRect),
        seed,
        (before, rect, draw, seed) => {
          const shape = draw(rect).within(before)
          fc.pre(!shape.isEmpty)
          const level = generateInside(before, shape, { algorithm, seed, population: crowd })
          const floor = floorOf(level.maze)
          expect(floor.subtract(shape)).toEqual(floorOf(before).subtract(shape))
          // A selection in solid rock has no floor beside it to reach.
          const reached = flood(level.maze, level.heroes[0])
          const wasBeside = !floorOf(before).intersect(shape).isEmpty
          expect((wasBeside ? floor : floor.intersect(shape)).subtract(reached).isEmpty).toBe(true)
          const things = [...level.monsters, ...level.heroes, ...level.exits]
          expect(things.every(({ x, y }) => shape.contains(x, y))).toBe(true)
        },
      ),
    )
  })
})

describe.each(MAZES)('%s', (algorithm) => {
  test('without loops is a tree that fills its size', () => {
    fc.assert(
      fc.property(size, seed, (size, seed) => {
        const { maze } = generateLevel(size, { algorithm, seed })
        expect(sum(degrees(maze)) / 2).toBe(floorOf(maze).cellCount - 1)
        if (Math.min(size.width, size.height) < 5) return
        const inner = { x: 1, y: 1, width: size.width - 2, height: size.height - 2 }
        expect(floorOf(maze).bounds).toEqual(inner)
      }),
    )
  })

  test('has fewer dead ends with more loops, and none at 1', () => {
    const [none, half, all] = [0, 0.5, 1].map((loops) => {
      const { maze } = generateLevel({ width: 41, height: 40 }, { algorithm, seed: 1, loops })
      return degrees(maze).filter((degree) => degree === 1).length
    })
    expect(half).toBeLessThan(none)
    expect(half).toBeGreaterThan(0)
    expect(all).toBe(0)
  })
})

test("Wilson's 15 mazes of 3 × 2 junctions are equally likely", () => {
  const counts = new Map()
  for (let seed = 0; seed < 6000; seed++) {
    const rows = generateLevel(
      { width: 7, height: 5 },
      { algorithm: 'wilson', seed },
    ).maze.toString()
    counts.set(rows, (counts.get(rows) ?? 0) + 1)
  }
  expect(counts.size).toBe(15)
  // Four standard deviations around 400.
  for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(78)
})
