import { expect, test } from 'vitest'
import { THING_KINDS, KINDS } from '../../mechanics/kinds'
import { readLevel, withProjectValue, writeLevel } from '../index'
import { group, layer, map, point } from '../testing/small-map'
import { projectJsonSchema } from './project'

const projectOf = (json) => ({
  fileName: 'mazewright.json',
  content: typeof json === 'string' ? json : JSON.stringify(json),
})
const read = (content, json, options = {}) =>
  readLevel(content, { project: projectOf(json), ...options })

const CRYPT = map([
  layer('Rock', '000001'.padEnd(24, '0')),
  layer('Moss', '1'.repeat(24)),
  group([
    point('Player', 0, 0, { health: 77 }),
    point('Bones', 1, 0, { dmg: 14, health: 3 }),
    point('Bones', 2, 0),
    point('Barrel', 3, 0),
    point('Ghost', 4, 0),
  ]),
])
const MEANT = {
  walls: 'Rock',
  things: {
    Bones: { is: 'monster', damage: { from: 'dmg' }, health: 12 },
    Barrel: { is: 'wall' },
    Ghost: { is: 'nothing' },
  },
  hero: { health: 30, attack: 3 },
  rules: { ranges: 'wide' },
}

test('says what the walls and objects are, and its values beat those of the map', () => {
  const { level, warnings, objects } = read(CRYPT, MEANT)
  expect(level.maze.rows()[0]).toBe('111010')
  expect(level).toMatchObject({
    heroes: [{ health: 30, attack: 3 }],
    monsters: [
      { damage: 14, health: 12 },
      { damage: 5, health: 12 },
    ],
  })
  expect(warnings[0].message).toBe(
    '"Bones": it has no property "dmg" that its damage can be taken from',
  )
  expect(objects[1]).toMatchObject({
    line: 4,
    numbers: { damage: { from: 'object', property: 'dmg' }, health: { from: 'project' } },
  })
})

test('flags overrule it', () => {
  const { level } = read(CRYPT, MEANT, { layer: 'none', legend: ['Bones=gold'] })
  expect([level.maze.rows()[0], level.monsters]).toEqual(['111011', []])
})

test('names symbols and painted tiles too, and never applies to a level file', () => {
  const json = {
    things: { o: { is: 'monster', damage: 40 }, Spikes: { is: 'trap', damage: 2 } },
    hero: { health: 9 },
  }
  const { level } = read('#####\n#SoE#\n#####', json)
  expect(level).toMatchObject({
    monsters: [{ damage: 40 }],
    heroes: [{ health: 9 }],
    rules: { ranges: 'wide' },
  })
  const tiles = map([
    '<tileset firstgid="1"><tile id="1" type="Spikes"/></tileset>',
    layer('Walls', '12'.padEnd(24, '0')),
  ])
  expect(read(tiles, json).level.traps).toMatchObject([{ x: 1, y: 0, damage: 2 }])
  expect(read(writeLevel(level).bytes, '{ broken').level.heroes[0].health).toBe(9)
})

test.each(THING_KINDS)('`is` may name one of the %s', (kind) => {
  const things = { It: { is: KINDS[kind].one, ...(kind === 'portals' && { to: { x: 0, y: 0 } }) } }
  const { level } = read(map([layer('Walls'), group([point('It', 1, 1)])]), { things })
  expect(level[kind]).toMatchObject([{ x: 1, y: 1 }])
})

test.each([
  [
    '"things": {\n"A": { "is": "monstr" } }',
    'line 3: things.A.is is "monstr"; it must be one of wall',
  ],
  ['"things": { "A": { "is": "trap",\n"dmg": 1 } }', 'line 3: things.A cannot have "dmg"'],
  ['"hero": { "health": "lots" }', 'line 2: hero.health is "lots"; it must be a whole number'],
  ['"rules": { "ranges": "classic" },\n"hero": { "health": 500 }', 'line 3: hero.health is 500'],
  ['"wall": "Rock"', 'line 2: the file cannot have "wall"'],
  ['"walls": "Rock",', 'line 2: found "}"'],
])('a mistake has its line: %s', (inside, message) => {
  expect(() => read(CRYPT, `{\n${inside}}`)).toThrow(`mazewright.json: ${message}`)
})

test('a layer that the map lacks is traced to it', () => {
  expect(() => read(CRYPT, { walls: 'Stone' })).toThrow('which mazewright.json names on line 1')
})

test('a value is set with the other entries kept', () => {
  const first = withProjectValue('', ['things', 'Bat'], { is: 'monster' })
  const second = withProjectValue(first, ['things', 'Bat', 'damage'], 2)
  expect(JSON.parse(second)).toEqual({ things: { Bat: { is: 'monster', damage: 2 } } })
  expect(() => withProjectValue(second, ['things', 'Bat', 'damage'], -1)).toThrow('line 5')
})

test('the JSON Schema is up to date', async () => {
  const schema = `${JSON.stringify(projectJsonSchema(), null, 2)}\n`
  await expect(schema).toMatchFileSnapshot('../../../resources/project.schema.json')
})
