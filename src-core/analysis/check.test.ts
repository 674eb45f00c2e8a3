import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sketch } from '../simulation/testing/levels'
import { variantOf } from '../simulation/variant'
import { arbitraryLevel } from '../testing/arbitrary-level'
import { checkLevel } from './check'
import { MOST_OF_A_KIND } from './checks/problem'
import { solve } from './solver/solve'

const lines = (level) => checkLevel(level).map(({ severity, message }) => `${severity}: ${message}`)

test.each([
  [['@$91>'], []],
  [['.$>'], ['warning: the level has no hero']],
  [['@#@.'], ['error: Ada at (0, 0) is walled in']],
  [['@.#@>'], ['warning: Ada at (0, 0) has no way to an exit']],
  [['@>.>'], ['error: no hero can reach the exit at (3, 0)']],
  [['@92>'], ['error: no hero can reach the exit at (3, 0) alive on its own']],
  [
    ['@>$3$#$'],
    [
      'warning: no hero can reach Ogre3 at (3, 0)',
      'warning: no hero can reach 10 gold in 2 piles, the first at (2, 0)',
      'warning: no hero can reach 5 gold at (6, 0)',
    ],
  ],
])('%j', (rows, expected) => {
  expect(lines(sketch(rows))).toEqual(expected)
})

test('heroes who start together, or on a monster too strong for them', () => {
  const level = sketch(['@@@9'], { heroes: [{}, { x: 0 }, { x: 3, health: 8 }] })
  expect(checkLevel(level)).toMatchObject([
    { message: 'Cy at (3, 0) starts on Ogre9, and cannot survive it', place: { x: 3, y: 0 } },
    { message: 'Ada and Bo start together at (0, 0), and clash at once', place: { x: 0, y: 0 } },
  ])
})

test('a hero who clears the level on turn 0 needs no move', () => {
  const level = sketch(['@#.'])
  level.terrain.setGold(0, 0, 9)
  expect(lines(level)).toEqual([])
  level.terrain.setGold(2, 0, 9)
  expect(lines(level)[0]).toBe('error: Ada at (0, 0) is walled in')
})

test.each([
  ['dda', {}, '(5, 0)'],
  ['d', { arrows: [{ x: 3, y: 0, direction: 'a' }] }, '(3, 0)'],
  ['dd.aa', {}, undefined],
])('the route %s is followed for as long as it goes on', (route, more, wall) => {
  const monsters = [{ x: 1, y: 0, damage: 1, movement: 'patrol', route }]
  const found = checkLevel(sketch(['@....#'], { monsters, ...more }))
  expect(
    found.find(({ kind }) => kind === 'patrol-blocked')?.message.match(/barred at (.*\))/)[1],
  ).toBe(wall)
})

test('gold under a wall is no problem', () => {
  const level = sketch(['@.#'])
  level.terrain.setGold(2, 0, 9)
  expect(lines(level)).toEqual([])
})

test('one problem stands for all that are too many to list', () => {
  const found = lines(sketch(['@.' + '#$1'.repeat(500)]))
  expect(found).toHaveLength(2 * (MOST_OF_A_KIND + 1))
  expect(found[MOST_OF_A_KIND]).toMatch(/Ogre1 at \(304, 0\), and 399 more like it$/)
  expect(found.at(-1)).toMatch(/2,000 gold in 400 piles, the first at \(303, 0\)$/)
})

test('a lone exit is faulted exactly when no hero can be solved to it', () => {
  const levels = arbitraryLevel({ maxSide: 5 })
    .filter(({ heroes, exits }) => heroes.length > 0 && exits.length > 0)
    .map((level) => Object.assign(variantOf(level), { exits: level.exits.slice(0, 1) }))
  const agrees = (level) => {
    const isFaulted = checkLevel(level).some(({ kind }) => kind.startsWith('exit-'))
    expect(isFaulted).toBe(
      level.heroes.every((_, hero) => solve(level, { hero, questions: ['exit'] }).exit === null),
    )
  }
  fc.assert(fc.property(levels, agrees), { numRuns: 300 })
})
