import { expect, test } from 'vitest'
import { readLevel, writeLevel } from '../formats'
import { THING_KINDS } from '../mechanics/kinds'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { atOnce } from '../work'
import { History } from './history'
import {
  addType,
  changeType,
  newType,
  overrides,
  presetOf,
  removeType,
  variantsOfType,
  withType,
} from './types'
import { mergeTypes, typesUsedBy } from './types-merge'

const type = (name, damage, more = {}) => ({
  name,
  list: 'monsters',
  picture: 'ogre',
  values: { damage, defense: 0 },
  ...more,
})

function den() {
  const level = Level.blank(4, 1, { types: [type('Ogre', 5)] })
  level.monsters = [
    Monster.from({ x: 0, y: 0, name: 'Ogre', damage: 5, type: 'Ogre' }),
    Monster.from({ x: 1, y: 0, name: 'Ogre 2', damage: 9, type: 'Ogre' }),
    Monster.from({ x: 2, y: 0, name: 'Grim', damage: 5, type: 'Ogre' }),
    Monster.from({ x: 3, y: 0, name: 'Rat', damage: 5 }),
  ]
  return level
}

const summary = (level) => level.monsters.map((m) => [m.name, m.type, m.damage, m.defense].join())

test('editing a type changes its things, but for what one overrides, as one undo', () => {
  const level = den()
  const before = summary(level)
  const history = new History(level)
  const troll = type('Troll', 7, { values: { damage: 7, defense: 2 } })
  history.apply(atOnce(changeType(level, level.types[0], troll)))
  history.commit('Edit type')
  expect(summary(level)).toEqual([
    'Troll,Troll,7,2',
    'Troll 2,Troll,9,2',
    'Grim,Troll,7,2',
    'Rat,,5,0',
  ])
  expect(overrides(level.monsters[1], troll, 'damage')).toBe(true)
  expect(overrides(level.monsters[1], troll, 'defense')).toBe(false)
  history.undo()
  expect([summary(level), level.types]).toEqual([before, [type('Ogre', 5)]])
})

test("a type's things with the same values count as one variant", () => {
  const level = den()
  expect(variantsOfType(level, level.types[0]).map(({ damage }) => damage)).toEqual([5, 9])
})

test("a deleted type's things keep their values", () => {
  const level = den()
  new History(level).apply(atOnce(removeType(level, level.types[0])))
  expect(summary(level)).toEqual(['Ogre,,5,0', 'Ogre 2,,9,0', 'Grim,,5,0', 'Rat,,5,0'])
  expect(level.types).toEqual([])
})

test.each([
  ['Monster3', 'Ogre 3'],
  ['Grim', 'Grim'],
  ['7', '7'],
])('given a type, %s is called %s', (name, after) => {
  const monster = new Monster(0, 0, name, 1)
  expect(withType(monster, type('Ogre', 5))).toMatchObject({
    name: after,
    damage: 5,
    id: monster.id,
  })
})

test('what a type leaves out is at its initial value', () => {
  const dragon = Monster.from({ x: 0, y: 0, health: 8, movement: 'chase' })
  expect(overrides(dragon, type('Slime', 1), 'health')).toBe(true)
  expect(withType(dragon, type('Slime', 1))).toMatchObject({ health: null, movement: 'still' })
})

test.each(THING_KINDS)('a new type for %s is saved and read back', (kind) => {
  const level = Level.blank(1, 1)
  new History(level).apply(addType(level, newType(kind, 'New')))
  const whole = (type) => ({ ...type, values: presetOf(type) })
  expect(readLevel(writeLevel(level, 'level').bytes).level.types.map(whole)).toEqual(level.types)
})

test('merging keeps what is there, and renames a type that differs from its namesake', () => {
  const existing = [type('Ogre', 5), type('Bat', 1)]
  const trap = type('Bat', 2, { list: 'traps', values: { damage: 2 } })
  const incoming = [type('Ogre', 6), type('Ogre 2', 7), type('Bat', 1), trap]
  const { types, renamed } = mergeTypes(existing, incoming)
  expect(types).toEqual([...existing, type('Ogre 3', 6), type('Ogre 2', 7), trap])
  expect(['Ogre', 'Bat', 'Imp'].map((name) => renamed('monsters', name))).toEqual([
    'Ogre 3',
    'Bat',
    'Imp',
  ])
  expect(mergeTypes(types, incoming).types).toBe(types)
})

test('a renamed type keeps within the length of a name', () => {
  const name = '😀'.repeat(200)
  const { renamed } = mergeTypes([type(name, 1)], [type(name, 2)])
  expect(renamed('monsters', name)).toBe(`${'😀'.repeat(198)} 2`)
})

test('only the types that things name travel with them', () => {
  expect(typesUsedBy([type('Bat', 1), type('Ogre', 5)], den().monsters)).toEqual([type('Ogre', 5)])
})
