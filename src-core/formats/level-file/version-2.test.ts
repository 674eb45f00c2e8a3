import { describe, expect, test } from 'vitest'
import { Hero } from '../../level/hero'
import { Level } from '../../level/level'
import { levelFromData, levelToData } from '../../level/level-data'
import { Monster } from '../../level/monster'
import { Door, Trap } from '../../level/things'
import { readLevel, writeLevel } from '../index'
import { fixture, written } from '../testing/examples'

const KEEP = fixture('version-2.mazewright').toString()
const VAULT = fixture('version-1.mazewright').toString()
const versionOf = (level) => JSON.parse(written(level)).version

test('a file of version 2 opens whole, and keeps its bytes', () => {
  const { level, warnings } = readLevel(KEEP)
  expect(warnings).toEqual([])
  expect(level.monsters[0]).toMatchObject({ damage: 20, maxDamage: 25, health: 50, type: 'Ogre' })
  expect(level.monsters[1]).toMatchObject({ maxDamage: null, health: null, sight: 8, route: 'da.' })
  expect(level.doors.map(({ spends }) => spends)).toEqual([true, false])
  expect(level.portals[0].to).toEqual({ x: 5, y: 0 })
  expect(level.heroes[0].properties.get('attack')).toBe('"fierce"')
  expect(level.properties.get('doors')).toBe('76561198000000001234')
  expect(written(level)).toBe(KEEP)
  expect(written(levelFromData(structuredClone(levelToData(level))))).toBe(KEEP)
})

test("a user's keys survive the move to version 2 and back", () => {
  const { level } = readLevel(VAULT)
  level.traps = [new Trap(0, 1, { damage: 2 })]
  const moved = readLevel(written(level)).level
  expect(JSON.parse(written(moved)).properties).toHaveProperty('steamId')
  moved.traps = []
  expect(written(moved)).toBe(VAULT)
})

test.each([
  ['nothing new', { heroes: [new Hero(0, 0, 'Ada', 5, { attack: 1, maxHealth: null })] }, 1],
  ['a new field', { heroes: [new Hero(0, 0, 'Ada', 5, { attack: 2 })] }, 2],
  ['a new kind', { doors: [new Door(0, 0)] }, 2],
  ['a new rule', { rules: { zeroHealth: 'dies' } }, 2],
  ['a look', { look: { theme: 'cave', wall: '', floor: '' } }, 2],
  ['a key that version 2 uses', { properties: new Map([['doors', '3']]) }, 1],
  ['a key that version 1 uses', { properties: new Map([['width', '3']]) }, 2],
])('a level with %s is saved in the earliest version that holds it', (_, options, version) => {
  const level = Level.blank(1, 1, options)
  expect(versionOf(level)).toBe(version)
  expect(levelToData(readLevel(written(level)).level)).toEqual(levelToData(level))
})

test.each([
  ['"wide"', '"classic"', 'line 13: monsters[0].damage is 20; it must be 1 to 10, unless'],
  ['"maxDamage": 25', '"maxDamage": 19', 'maxDamage is 19; it must be at least its damage, 20'],
  ['"health": 50, "d', '"health": 0, "d', 'monsters[0].health is 0; it must be 1 to 1,000,000'],
  ['"patrol"', '"fly"', 'monsters[1].movement is "fly"; it must be one of still, wander'],
  ['"da."', '"dx"', 'line 14: monsters[1].route is "dx"; it must be made of w, a, s, d'],
  ['"maxHealth": 300', '"maxHealth": 30', 'health is 200; it must be at most its maxHealth, 30'],
  ['"health": 200', '"health": 0', 'line 17: heroes[0].health is 0; it must be at least 1'],
  ['"y": 0, "key": "red" }', '"y": 0 }', 'doors[0].key is missing'],
  ['"y": 0, "key": "red" }', '"y": 0, "key": "" }', 'doors[0].key is ""; it must be a character'],
  ['"spends": false', '"spends": "no"', 'doors[1].spends is "no"; it must be true or false'],
  ['"damage": 4', '"damage": 0', 'traps[0].damage is 0; it must be 1 to 1,000,000'],
  ['"to": { "x": 5, "y": 0 }', '"to": [5, 0]', 'portals[0].to is a list; it must be an object'],
  ['"to": { "x": 5, "y": 0 }', '"to": { "x": 5 }', 'line 34: portals[0].to.y is missing'],
  ['"to": { "x": 5, "y": 0 }', '"to": { "x": 4, "y": 0 }', 'leads to (4, 0), a wall'],
  ['"to": { "x": 5, "y": 0 }', '"to": { "x": 2, "y": 0 }', 'leads to (2, 0), a door'],
  ['"to": { "x": 5, "y": 0 }', '"to": { "x": 9, "y": 0 }', '(9, 0), outside the level'],
  [
    '"x": 2, "y": 1, "damage"',
    '"x": 2, "y": 0, "damage"',
    'holds one door, trap, portal or other fixture',
  ],
  ['"x": 0, "y": 1, "key"', '"x": 2, "y": 0, "key"', 'a door shares its cell only with gold and'],
  ['"x": 0, "y": 1, "key"', '"x": 3, "y": 0, "key"', 'a portal shares its cell only with gold'],
  ['"x": 0, "y": 1, "key"', '"x": 1, "y": 1, "key"', 'line 24: items[1]: Potion is at (1, 1)'],
  [
    '"x": 5, "y": 0, "width"',
    '"x": 3, "y": 0, "width"',
    'floors[1]: Top overlaps Ground at (3, 0)',
  ],
  ['"x": 5, "y": 0, "width"', '"x": 6, "y": 0, "width"', 'it must lie within the level'],
  ['"picture": "ogre"', '"picture": "http://a/b.png"', 'types[0].picture is no picture'],
  ['{ "damage": 20, "h', '{ "damage": -1, "h', 'types[0].values.damage is -1'],
  ['"castle"', '"moon"', 'look.theme is "moon"; it must be one of plain, castle'],
  ['"name": "Ada",', '"name": "Ada", "pet": 1, "properties": { "pet": 2 },', 'is there twice'],
])('%s as %s is refused', (good, bad, message) => {
  expect(KEEP).toContain(good)
  expect(() => readLevel(KEEP.replace(good, bad))).toThrow(message)
})

test('a key outside properties is kept, with a warning in case it is a slip', () => {
  const { level, warnings } = readLevel(KEEP.replace('"maxHealth"', '"maxhealth"'))
  expect(level.heroes[0].properties.get('maxhealth')).toBe('300')
  expect(warnings[0].message).toContain('"heroes[0].maxhealth"')
})

describe('the classic ranges', () => {
  test('bind the constructors unless they are lifted', () => {
    expect(() => new Monster(0, 0, 'Ogre', 60)).toThrow("Ogre's damage is 60; it must be 1 to 10")
    expect(() => new Hero(0, 0, 'Ada', 150, { attack: 2 })).toThrow('it must be 0 to 100')
    expect(new Hero(0, 0, 'Ada', 150, { ranges: 'wide' }).health).toBe(150)
  })

  test('bind a level that keeps them', () => {
    const level = Level.blank(1, 1, { heroes: [Hero.from({ x: 0, y: 0, health: 150 })] })
    expect(() => writeLevel(level)).toThrow('health is 150; it must be 0 to 100, unless')
  })

  test('bind a version 1 file, whatever its rules say', () => {
    const wide = VAULT.replace('"damage": 7', '"damage": 60').replace(
      '"tie"',
      '"ranges": "wide", "tie"',
    )
    expect(() => readLevel(wide)).toThrow('damage is 60; it must be 1 to 10')
  })
})

test.each(['maze', 'terrain', 'ascii', 'movingai', 'csv'])('%s says what it drops', (format) => {
  const { bytes, warnings } = writeLevel(readLevel(KEEP).level, format)
  for (const part of ['2 items', '2 doors', '1 trap', '2 portals']) {
    expect(warnings.join()).toContain(part)
  }
  expect(readLevel(bytes, { from: format }).level.width).toBe(8)
})
