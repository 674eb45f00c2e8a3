import { existsSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { generateLevel } from '../generate/generate'
import { Maze } from '../maze/maze'
import { Random } from '../random'
import { arbitraryLevel } from '../testing/arbitrary-level'
import { distanceField, UNREACHABLE } from './distances'
import { GuidedPaths } from './guided-paths'
import { PathFinder, shortestPath } from './path-finder'
import { findRegions, NO_REGION } from './regions'

function plainDistances(maze, start) {
  const distances = new Map(maze.cells[start] ? [[start, 0]] : [])
  for (const [cell, distance] of distances) {
    const { x, y } = maze.positionOf(cell)
    for (const move of maze.moves(x, y).map((move) => maze.indexOf(move.x, move.y))) {
      if (!distances.has(move)) distances.set(move, distance + 1)
    }
  }
  return Array.from(maze.cells, (_, cell) => distances.get(cell) ?? UNREACHABLE)
}

test('paths, distances and regions agree with a plain search', () => {
  const agree = ({ maze }, spot) => {
    const start = spot % maze.cells.length
    const from = maze.positionOf(start)
    const expected = plainDistances(maze, start)
    const { distances, farthest } = distanceField(maze, [from])
    expect([[...distances], farthest]).toEqual([expected, Math.max(0, ...expected)])

    const { labels, sizes } = findRegions(maze)
    expect([...labels].map((label) => Number(label !== NO_REGION))).toEqual([...maze.cells])
    expect(sizes).toEqual(sizes.map((_, region) => labels.filter((l) => l === region).length))

    const finder = new PathFinder(maze)
    expected.forEach((distance, cell) => {
      const path = finder.between(from, maze.positionOf(cell))
      expect(labels[cell] !== NO_REGION && labels[cell] === labels[start]).toBe(distance >= 0)
      if (distance === UNREACHABLE) return expect(path).toBeNull()
      expect([path.length - 1, path[0], path.at(-1)]).toEqual([distance, start, cell])
      const steps = [...path].slice(1).map((step, at) => plainDistances(maze, path[at])[step])
      expect(steps).toEqual(Array(distance).fill(1))
    })
  }
  fc.assert(fc.property(arbitraryLevel({ maxSide: 6 }), fc.nat(), agree), { numRuns: 60 })
})

test.each(['caves', 'rooms', 'backtracker'])(
  'a finder that is much used finds paths as short in %s',
  (algorithm) => {
    const { maze } = generateLevel({ width: 45, height: 31 }, { algorithm, seed: 2 })
    const random = new Random(1)
    const anyCell = () => random.below(maze.cells.length)
    for (let count = 0; count < 15; count++) maze.cells[anyCell()] ^= 1
    const guided = vi.spyOn(GuidedPaths.prototype, 'between')
    onTestFinished(() => guided.mockRestore())
    const finder = new PathFinder(maze)
    for (let count = 0; count < 2000; count++) {
      const [from, to] = [anyCell(), anyCell()].map((cell) => maze.positionOf(cell))
      const [path, plain] = [finder.between(from, to), shortestPath(maze, from, to)]
      expect([path?.length, path?.[0], path?.at(-1)]).toEqual([
        plain?.length,
        plain?.[0],
        plain?.at(-1),
      ])
      const isStep = (cell, at) => {
        const [{ x, y }, last] = [cell, path[at]].map((end) => maze.positionOf(end))
        return maze.isOpen(x, y) && Math.abs(x - last.x) + Math.abs(y - last.y) === 1
      }
      expect(path?.subarray(1).every(isStep) ?? true).toBe(true)
    }
    expect(guided.mock.calls.length).toBeGreaterThan(50)
  },
)

test('an end outside the maze is refused', () => {
  expect(() => shortestPath(new Maze(2, 2), { x: 0, y: 0 }, { x: 2, y: 0 })).toThrow(RangeError)
})

const PUBLISHED = new URL('../../../shared/corpus/movingai/mazes/maze512-1-0.map', import.meta.url)

test.skipIf(!existsSync(PUBLISHED))("finds all 11,960 of Moving AI's published lengths", () => {
  const linesOf = (url) => readFileSync(url, 'utf8').trim().split(/\r?\n/)
  const rows = linesOf(PUBLISHED).slice(4)
  const digits = rows.map((row) => row.replace(/[^.]/g, '0').replace(/\./g, '1'))
  const finder = new PathFinder(new Maze(512, 512, digits))
  const problems = linesOf(new URL(`${PUBLISHED}.scen`)).slice(1)
  const wrong = problems.filter((line) => {
    const [x, y, goalX, goalY, length] = line.split('\t').slice(4).map(Number)
    return finder.between({ x, y }, { x: goalX, y: goalY }).length - 1 !== length
  })
  expect([problems.length, wrong]).toEqual([11_960, []])
})
