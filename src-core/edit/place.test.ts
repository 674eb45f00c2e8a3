import { expect, test } from 'vitest'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { atOnce } from '../work'
import { duplicates, nextThing } from './new-things'
import { placeProblem } from './place'
import { NextNames } from './place-names'

test.each([
  [['Monster1', 'Monster2'], 'Monster1', 'Monster3'],
  [['Ogre'], 'Ogre', 'Ogre 2'],
  [['Ogre', 'Ogre 7'], 'Ogre', 'Ogre 8'],
  [['x'.repeat(200)], 'x'.repeat(200), `${'x'.repeat(199)}2`],
])('among %j, the name after %s is %s', (names, name, next) => {
  expect(new NextNames(names.map((name) => ({ name }))).after(name)).toBe(next)
})

test('a new monster repeats the last one under the next name, without its properties', () => {
  const level = Level.blank(3, 1)
  level.monsters = [new Monster(0, 0, 'Rat 1', 7, new Map([['loot', '"cheese"']]))]
  expect(nextThing(level, 'monsters', { x: 2, y: 0 })).toEqual(new Monster(2, 0, 'Rat 2', 7))
  expect(placeProblem(level, 'monsters', { x: 0, y: 0 })).toBe(
    '(0, 0) already has a monster, Rat 1',
  )
  expect(placeProblem(level, 'heroes', { x: 0, y: 0 })).toBeNull()
})

test.each([
  ['runner', { script: '', noise: 0.5 }],
  ['script', { script: 'dd', noise: 0 }],
])('a new %s hero inherits only what its form shows', (behavior, inherited) => {
  const level = Level.blank(3, 1)
  level.heroes = [new Hero(0, 0, 'Ann', 9).with({ behavior, script: 'dd', noise: 0.5 })]
  expect(nextThing(level, 'heroes', { x: 2, y: 0 })).toMatchObject({ behavior, ...inherited })
})

test('duplicates fill the vacant floor, however far, and no more', () => {
  const level = Level.blank(30, 1)
  level.monsters = Array.from({ length: 20 }, (_, x) => new Monster(x, 0, 'Rat', 1))
  const columns = atOnce(duplicates(level, 'monsters', level.monsters)).map(({ x }) => x)
  expect(columns.sort()).toEqual([20, 21, 22, 23, 24, 25, 26, 27, 28, 29])
})
