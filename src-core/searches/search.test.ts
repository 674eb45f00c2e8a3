import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { findPath } from '../analysis/level-paths'
import { Level } from '../level/level'
import { Terrain } from '../level/terrain'
import { sketch } from '../simulation/testing/levels'
import { arbitraryWorld } from '../testing/arbitrary-world'
import { Topology } from '../topology/topology'
import { ALGORITHMS } from './algorithms'
import { nearestOpenCell } from './question'
import { Search } from './search'

function begun(id, level, from, to, doorsAreLocked = false) {
  const [start, goal] = [from, to].map(({ x, y }) => level.maze.indexOf(x, y))
  const question = { topology: new Topology(level), width: level.width, start, goal }
  return new Search(ALGORITHMS[id], { ...question, doorsAreLocked })
}

function searched(id, level, from = level.heroes[0], to = level.exits[0], locked = false) {
  const search = begun(id, level, from, to, locked)
  while (!search.isRecorded) search.advance()
  return search
}

const visitsOf = (search) =>
  Array.from({ length: search.length }, (_, step) => search.at(step + 1).current)

const IDS = Object.keys(ALGORITHMS)

describe('searches', () => {
  it.each([
    ['breadth-first', [4, 1, 3, 5, 7, 0, 2, 6, 8], 2],
    ['depth-first', [4, 1, 0, 3, 6, 7, 8], 6],
    ['greedy', [4, 5, 8], 2],
    ['a-star', [4, 5, 8], 2],
  ])('%s visits a room in the order that one gets by hand', (id, visits, length) => {
    const search = searched(id, sketch(['...', '.@.', '..>']))
    expect([visitsOf(search), search.pathLength]).toEqual([visits, length])
  })

  it('leads greedy astray, but not A*', () => {
    const level = sketch(['.......', '.#####.', '@....#>', '.###.#.', '.###.#.', '.###...'])
    expect(searched('greedy', level).pathLength).toBe(12)
    expect(searched('a-star', level).pathLength).toBe(10)
  })

  it('keeps A* shortest where the short cut is a portal that lies the wrong way', () => {
    const portals = [{ x: 0, y: 0, to: { x: 10, y: 0 } }]
    const search = searched('a-star', sketch(['..@........>'], { portals }))
    const moves = []
    search.traceBack(11, (...move) => moves.unshift(move))
    expect(moves.map(String)).toEqual(['2,1,1', '1,0,10', '10,11,11'])
  })

  it.each(IDS)('%s takes a portal one way, and ends on one that is the goal', (id) => {
    const level = sketch(['@..#.>'], { portals: [{ x: 2, y: 0, to: { x: 4, y: 0 } }] })
    expect(searched(id, level).pathLength).toBe(3)
    expect(searched(id, level, level.exits[0], level.heroes[0]).outcome).toBe('no path')
    expect(searched(id, level, level.heroes[0], level.portals[0]).pathLength).toBe(2)
  })

  it.each(IDS)('%s goes around a locked door', (id) => {
    const level = sketch(['@.>', '.#.', '...'], { doors: [{ x: 1, y: 0, key: 'red' }] })
    expect(searched(id, level).pathLength).toBe(2)
    expect(searched(id, level, undefined, undefined, true).pathLength).toBe(6)
  })

  it('agrees with the path finder, and its counts with its cells, at every step', () => {
    const property = fc.property(arbitraryWorld(), fc.nat(), fc.nat(), (level, first, second) => {
      const cells = [...level.maze.cells.keys()]
      const places = cells
        .map((cell) => ({ x: cell % level.width, y: Math.floor(cell / level.width) }))
        .filter(({ x, y }) => level.maze.isOpen(x, y))
      const goals = places.filter(({ x, y }) => !level.portals.some((p) => p.x === x && p.y === y))
      fc.pre(goals.length > 0)
      const [from, to] = [places[first % places.length], goals[second % goals.length]]
      // The lesson goes by walls and portals alone.
      const portals = level.portals.map((portal) => portal.with({ when: '' }))
      const path = findPath(new Level(new Terrain(level.maze), { portals }), from, to)
      for (const id of IDS) {
        const search = searched(id, level, from, to)
        expect(search.outcome).toBe(path ? 'found' : 'no path')
        if (path && ALGORITHMS[id].findsShortest)
          expect(search.pathLength).toBe(path.cells.length - 1)
        let moves = 0
        if (path) search.traceBack(search.question.goal, () => moves++)
        expect(moves).toBe(search.pathLength ?? 0)
        const steps = Array.from({ length: search.length + 2 }, (_, step) => step)
        const count = (state, step) => cells.filter((c) => search.stateOf(c, step) === state).length
        expect(steps.map((step) => [search.at(step).visited, search.at(step).frontier])).toEqual(
          steps.map((step) => [count('visited', step), count('frontier', step)]),
        )
      }
    })
    fc.assert(property, { numRuns: 300 })
  })

  it('records a large level a little at a time', () => {
    const level = sketch(Array(200).fill('.'.repeat(200)))
    const search = begun('breadth-first', level, { x: 0, y: 0 }, { x: 199, y: 199 })
    search.advance()
    expect(search.at(Infinity)).toMatchObject({ visited: 4096, outcome: 'searching' })
    while (!search.isRecorded) search.advance()
    expect(search.at(Infinity)).toMatchObject({ visited: 40_000, frontier: 0, outcome: 'found' })
  })
})

it('finds the open cell nearest to a wall, or to a place outside the level', () => {
  const { maze } = sketch(['.####', '#####', '###.#'])
  const near = (x, y) => nearestOpenCell(maze, { x, y })
  expect([near(0, 0), near(1, 0), near(3, 0), near(9, 9), near(-4, 0)]).toEqual([0, 0, 13, 13, 0])
  expect(nearestOpenCell(sketch(['##']).maze, { x: 0, y: 0 })).toBeNull()
})
