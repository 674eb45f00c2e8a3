import { expect, test } from 'vitest'
import { fightCost } from './fight'
import { Monster } from '../level/monster'

test.each([
  [{ damage: 7 }, { attack: 0, defense: 0 }, 7],
  [{ damage: 7, defense: 9 }, { attack: 1, defense: 2 }, 5],
  [{ damage: 5, maxDamage: 14 }, { attack: 1, defense: 0 }, 14],
  [{ damage: 20, health: 50, defense: 1 }, { attack: 10, defense: 10 }, 50],
  [{ damage: 20, health: 9, defense: 1 }, { attack: 10, defense: 0 }, 0],
  [{ damage: 0, health: 5, defense: 3 }, { attack: 3, defense: 9 }, Infinity],
  [{ damage: 1e6, health: 1e6 }, { attack: 1, defense: 0 }, 999_999e6],
])('a fight with %o costs %o %d', (fields, hero, cost) => {
  expect(fightCost(Monster.from({ x: 0, y: 0, ...fields }), hero)).toBe(cost)
})
