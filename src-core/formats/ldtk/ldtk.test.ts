import { describe, expect, test } from 'vitest'
import { readLevel, readLevelAsync, readLevels } from '../index'
import { fixture, RING, written } from '../testing/examples'

const KEEP = fixture('keep.ldtk').toString()
const [hall] = JSON.parse(KEEP).worlds[0].levels

test('values may be spelled with a fraction of zero', () => {
  const respelled = KEEP.replace(/(?<="intGridCsv": ?\[[^\]]*)\d/g, '$&.0')
  expect([respelled.includes('1.0,'), written(readLevel(respelled).level, 'maze')]).toEqual([
    true,
    RING,
  ])
})

test('the first level has its walls, entities and fields', () => {
  const { level, format, warnings, choices } = readLevel(KEEP)
  expect([format, level.name, written(level, 'maze')]).toEqual(['ldtk', 'Hall', RING])
  expect(level.heroes).toMatchObject([{ x: 0, y: 0, name: 'Player', health: 30 }])
  expect(level.monsters).toMatchObject([{ x: 1, y: 0, name: 'Gargoyle', damage: 3 }])
  expect(level.exits).toMatchObject([{ x: 3, y: 2 }])
  expect(level.terrain.goldAt(2, 0)).toBe(12)
  expect(level.properties.get('music')).toBe('"hall.ogg"')
  expect(choices.levels.map(({ label }) => label)).toEqual(['Hall', 'Old', 'Apart'])
  expect(warnings).toEqual([
    { message: 'this is "Hall"; the project also has "Old" and "Apart"', option: 'level' },
    { message: 'the values 1 and 2 were all read as walls', option: 'wall' },
    { message: 'skipped 1 object in a wall: "Coin" at (1, 1)' },
    { message: 'left out the layer "Moss"' },
  ])
})

test('the layer, its wall values and the level can be chosen', () => {
  const rows = (options) => readLevel(KEEP, options).level.maze.rows()
  expect(rows({ layer: 'Moss' })[0]).toBe('0111')
  expect(rows({ wall: '2' })[1]).toBe('1101')
  expect(rows({ level: 'Old' })).toEqual(['11', '10'])
  expect(() => rows({ level: 'Attic' })).toThrow('3 levels: "Hall", "Old" and "Apart"')
})

test('a level in a file of its own is fetched, or opened directly', async () => {
  const apart = Buffer.from(JSON.stringify(hall))
  const fetch = async (path) => (path === 'keep/Apart.ldtkl' ? apart : null)
  expect(written((await readLevelAsync(KEEP, { level: 3 }, fetch)).level, 'maze')).toBe(RING)
  expect(written(readLevel(apart).level, 'maze')).toBe(RING)
})

test('all levels are read in turn, and one that is missing hides no other', () => {
  const levels = [...readLevels(KEEP)]
  expect(levels.map(({ label, reading }) => [label, reading?.level.width])).toEqual([
    ['Hall', 4],
    ['Old', 2],
    ['Apart', undefined],
  ])
  expect(levels[2].error.message).toContain('"keep/Apart.ldtkl" is missing')
})

test('a link must lead to a level file, by a relative path', () => {
  const read = (link) => () => readLevel(KEEP.replace('keep/Apart.ldtkl', link), { level: 3 })
  expect(read('gone.ldtkl')).toThrow('the level "gone.ldtkl" is missing')
  expect(read('/keep/Apart.ldtkl')).toThrow('must be a relative path to a .ldtkl file')
  expect(read('../package.json')).toThrow('must be a relative path to a .ldtkl file')
})

describe('a level of four cells in a row', () => {
  const size = { __cWid: 4, __cHei: 1, __gridSize: 8 }
  const entity = (name, x, fields = {}, width = 8) => ({
    ...{
      __identifier: name,
      iid: `at ${x}`,
      __grid: [x, 0],
      __pivot: [0, 0],
      px: [8 * x, 0],
      width,
      height: 8,
    },
    fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({
      __identifier,
      __value,
      __type: 'LocalEnum.Any',
    })),
  })
  function read(entityInstances, intGridCsv, names = [], options = {}) {
    const intGridValues = names.map((identifier, at) => ({ value: at + 1, identifier }))
    const layerInstances = [
      { __identifier: 'Things', __type: 'Entities', ...size, entityInstances },
      ...(intGridCsv ? [{ __identifier: 'Map', __type: 'IntGrid', ...size, intGridCsv }] : []),
    ]
    const defs = { layers: [{ identifier: 'Map', intGridValues }] }
    return readLevel(
      JSON.stringify({ defs, levels: [{ identifier: 'A', layerInstances }] }),
      options,
    ).level
  }

  test("its values go by their names, or by the user's legend", () => {
    const names = ['stone_floor', 'water', 'spikes']
    const level = read([entity('Player', 1)], [0, 1, 2, 3], names)
    expect([level.maze.rows(), level.traps.length]).toEqual([['0101'], 1])
    expect(
      read([], [0, 1, 2, 3], names, { legend: ['Water=floor', '3=wall'] }).maze.rows(),
    ).toEqual(['0110'])
  })

  test('grass is floor if the hero stands on it, and otherwise solid', () => {
    expect(read([entity('Player', 1)], [0, 1, 1, 0], ['grass']).maze.rows()).toEqual(['0110'])
    expect(read([entity('Player', 0)], [0, 1, 1, 0], ['grass']).maze.rows()).toEqual(['1001'])
  })

  test('its walls may be entities', () => {
    expect(read([entity('Wall', 1, {}, 16), entity('SecretWall', 3)]).maze.rows()).toEqual(['1001'])
  })

  test('an enum says what an entity is, but not what it holds', () => {
    const things = [
      entity('Marker', 0, { Kind: 'Start' }),
      entity('Item', 1, { type: 'KeyB' }),
      entity('Door', 2, { lockedWith: 'KeyB' }),
      entity('Door', 3, { lockedWith: null }),
      entity('Crate', 3, { content: 'Gold' }),
    ]
    const level = read(things, [0, 0, 0, 0])
    expect(level).toMatchObject({
      heroes: [{ x: 0 }],
      items: [{ key: 'b' }],
      doors: [{ key: 'b' }],
    })
    expect(level.terrain.goldAt(3, 0)).toBe(0)
  })

  test('a field that ends in "type" does not rename an entity', () => {
    const things = [
      entity('Skeleton', 0, { drop_type: 'coin' }),
      entity('Enemy', 1, { enemyType: 'Bat' }),
    ]
    expect(read(things, [0, 0, 0, 0]).monsters.map(({ name }) => name)).toEqual(['Skeleton', 'Bat'])
  })

  test('a teleporter leads to the entity that it refers to', () => {
    const things = [entity('Teleporter', 0, { out: { entityIid: 'at 3' } }), entity('Pad', 3)]
    expect(read(things, [0, 0, 0, 0]).portals).toMatchObject([{ x: 0, to: { x: 3, y: 0 } }])
  })
})
