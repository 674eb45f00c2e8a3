import { describe, expect, test } from 'vitest'
import { findSolution } from '../formats/index'
import { Simulation } from '../simulation/simulation'
import { sketch } from '../simulation/testing/levels'
import { findAnswer } from '../worksheet/answer'
import { distancesFrom, findPath, termsOfWays } from './level-paths'
import { solve } from './solver/solve'
import { puzzle } from './solver/testing/keyed'
import { solutionLevel } from './solver/variants'
import { judge } from './solver/verdict'

const at = (x, y = 0) => ({ x, y })

describe('a path', () => {
  test('slides and obeys arrows, so that a hero can play its script', () => {
    const level = puzzle(['@<...>', '.~~~.#'])
    const { script, slides } = findPath(level, at(0), at(5))
    expect([script, slides]).toEqual(['sdwd', [[6, 10]]])
    expect(new Simulation(solutionLevel(level, 0, script), 1).run().heroes[0].fate).toBe('escaped')
    expect([...distancesFrom(level, at(0)).distances.slice(6)]).toEqual([1, 7, 6, 5, 2, -1])
    expect(termsOfWays(level)).toBe('')
  })

  test('stops at gates and blocks, and says so', () => {
    for (const level of [puzzle(['L@G>']), puzzle(['.@B>.'])]) {
      expect(findPath(level, at(1), at(3))).toBeNull()
      expect(termsOfWays(level)).toContain('nothing pushed')
    }
  })

  test('needs no hero, and takes doors as open', () => {
    const level = puzzle(['.~~..'], { doors: [{ ...at(3), key: 'red' }] })
    expect(findPath(level, at(0), at(4))).toMatchObject({ script: 'dd', doors: [at(3)] })
    expect(findPath(puzzle(['B..']), at(0), at(2)).script).toBe('dd')
  })
})

describe('a drawn answer', () => {
  test('follows a slide, into a portal too', () => {
    const level = puzzle(['@~~.#.>'], { portals: [{ ...at(3), to: at(5) }] })
    expect(findAnswer(level)).toEqual([at(0), { ...at(5), via: at(3) }, at(6)])
    expect(findSolution(level).map(({ x }) => x)).toEqual([0, 1, 2, 3, 5, 6])
  })

  test('never leads through a gate for want of a hero or an exit', () => {
    expect([findSolution(puzzle(['..G.>'])), findSolution(puzzle(['@.G..']))]).toEqual([null, null])
  })
})

test('to kill the monster that holds a plate down can be a soft lock', () => {
  const level = puzzle(['1.@.G>'], {
    plates: [0, 3].map((x) => ({ ...at(x), sends: 'a' })),
    signals: [{ name: 'a', needs: 'all', stays: true, text: '' }],
  })
  expect(judge(level).softLock).toEqual({ script: 'aa', place: at(0) })
})

test('monsters that are only in the way do not slow the proof that a gate makes no soft lock', () => {
  const level = puzzle(['@.......G.>', ...Array(3).fill('........###')], {
    items: [{ ...at(1), key: 'red' }],
    doors: [{ ...at(9), key: 'red' }],
    monsters: Array.from({ length: 24 }, (_, index) => ({
      x: index % 8,
      y: 1 + Math.floor(index / 8),
      damage: 1,
      sends: index === 23 ? 'a' : '',
    })),
  })
  expect(judge(level, { work: 1_000_000 })).toMatchObject({ winnable: 'yes', softLock: 'none' })
})

test.each([
  ['a', 'items', false],
  ['!a', 'levers', false],
  ['!a', 'items', true],
])('a patrol can keep a gate from coming: when %s, sent by %s', (when, senders, isSure) => {
  const level = sketch(['.@...>', '###.##'], {
    [senders]: [{ ...at(0), sends: 'a' }],
    gates: [{ ...at(3), when }],
    monsters: [{ ...at(3, 1), damage: 1, movement: 'patrol', route: 'w' }],
  })
  expect(judge(level)).toMatchObject({ winnable: 'yes', isSoftLockSure: isSure })
})

test('an exit under a sign gives no odds, though all else could be cleared', () => {
  const level = sketch(['@..>'], {
    signs: [at(3)],
    items: [at(1)],
    monsters: [{ ...at(2), damage: 1, movement: 'wander' }],
  })
  expect(solve(level, { work: 1_000_000 }).odds).toEqual({ low: 0, high: 0 })
})
