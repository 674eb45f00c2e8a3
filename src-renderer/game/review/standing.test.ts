import { expect, test } from 'vitest'
import { reviewLevel } from '#core/analysis/check'
import { Exit } from '#core/level/exit'
import { Hero } from '#core/level/hero'
import { Level } from '#core/level/level'
import { Monster } from '#core/level/monster'
import { verdictOf } from './standing'

function verdictWith(health) {
  const level = Level.blank(3, 1, {
    heroes: [new Hero(0, 0, 'Ada', health)],
    exits: [new Exit(2, 0)],
  })
  level.monsters = [new Monster(1, 0, 'Ogre', 2, undefined, { maxDamage: 8 })]
  return verdictOf(reviewLevel(level))
}

test.each([
  [1, { standing: 'bad', takesLuck: false }],
  [5, { standing: 'flawed', takesLuck: true, text: 'it can be won only with lucky rolls' }],
  [8, { standing: 'good', takesLuck: false }],
])('with %i health against a roll of 2 to 8', (health, verdict) => {
  expect(verdictWith(health)).toMatchObject(verdict)
})
