import { expect, test } from 'vitest'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { levelProblem } from '../level/validity'
import { arriveAt } from './arrival'
import { CARRIED } from './game'

const arrival = { health: 250, attack: 4, defense: 2, gold: 9, keys: ['red', 'red'] }

const levelWith = (options = {}, rules = {}) =>
  Level.blank(3, 1, {
    heroes: [new Hero(0, 0, 'Ann', 10, options), new Hero(1, 0, 'Bo', 7)],
    rules,
  })

test('only the first hero gets what is carried, and only what the game names', () => {
  const level = levelWith()
  const { heroes } = arriveAt(level, ['attack', 'keys'], arrival)
  expect(heroes[0]).toMatchObject({ health: 10, attack: 4, gold: 0, keys: ['red', 'red'] })
  expect(heroes[1]).toBe(level.heroes[1])
  expect(level.heroes[0].attack).toBe(1)
  expect(arriveAt(level, [], arrival)).toBe(level)
  expect(arriveAt(level, CARRIED, null)).toBe(level)
})

test.each([
  [250, {}, {}, 100],
  [250, {}, { ranges: 'wide' }, 250],
  [250, { maxHealth: 30 }, { ranges: 'wide' }, 30],
  [250, { maxHealth: 200 }, {}, 100],
  [0, {}, {}, 0],
  [0, {}, { zeroHealth: 'dies' }, 1],
])('health %i with %j under %j is kept at %i', (health, options, rules, kept) => {
  const level = arriveAt(levelWith(options, rules), CARRIED, { ...arrival, health })
  expect(level.heroes[0].health).toBe(kept)
  expect(levelProblem(level)).toBeNull()
})
