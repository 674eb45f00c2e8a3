import { expect, test } from 'vitest'
import { readLevel, readLevelAsync } from './index'
import { fixture, RING, written } from './testing/examples'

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
    { message: 'skipped 1 object with no telling name: "Lever"' },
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

test('a link must lead to a level file, by a relative path', () => {
  const read = (link) => () => readLevel(KEEP.replace('keep/Apart.ldtkl', link), { level: 3 })
  expect(read('gone.ldtkl')).toThrow('the level "gone.ldtkl" is missing')
  expect(read('/keep/Apart.ldtkl')).toThrow('must be a relative path to a .ldtkl file')
  expect(read('../package.json')).toThrow('must be a relative path to a .ldtkl file')
})
