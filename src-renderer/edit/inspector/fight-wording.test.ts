import { Hero } from '#core/level/hero'
import { Monster } from '#core/level/monster'
import { DEFAULT_RULES } from '#core/level/rules'
import { expect, test } from 'vitest'
import { describeFight } from './fight-wording'

const hero = Hero.from({ x: 0, y: 0, health: 20, attack: 4, defense: 1 })

test.each([
  [{ damage: 5 }, 'lives', 'loses 4 of 20 health.'],
  [{ damage: 1 }, 'lives', 'wins unhurt.'],
  [{ damage: 6, health: 10, defense: 2 }, 'lives', 'loses 20 of 20 health in 4 strikes.'],
  [{ damage: 6, health: 10, defense: 2 }, 'dies', 'loses 20 of 20 health in 4 strikes, and dies.'],
  [{ damage: 3, maxDamage: 30 }, 'lives', 'loses 2 to 29 of 20 health, and may die.'],
  [{ health: 1, defense: 4 }, 'lives', 'cannot hurt it, and dies. It takes an attack of 5.'],
])('against %j, where zero health %s, the hero %s', (values, zeroHealth, text) => {
  const monster = Monster.from({ x: 0, y: 0, ...values })
  expect(describeFight(monster, hero, { ...DEFAULT_RULES, zeroHealth })).toEqual({
    text,
    isDeadly: text.includes('die'),
  })
})
