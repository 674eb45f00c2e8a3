import { Monster } from '#core/level/monster'
import { expect, test } from 'vitest'
import { arrange } from './arrange'

const monsters = [
  new Monster(5, 1, 'Rat 10', 2),
  new Monster(0, 2, 'Ogre', 8),
  new Monster(1, 1, 'rat 9', 3),
]

test.each([
  ['', 'order', [0, 1, 2]],
  ['', 'name', [1, 2, 0]],
  ['', 'damage', [1, 2, 0]],
  ['', 'position', [2, 0, 1]],
  [' RAT', 'order', [0, 2]],
  ['0, 2', 'order', [1]],
])('searching for %j by %s', (search, sort, rows) => {
  expect(arrange(monsters, search, sort)).toEqual(rows)
})
