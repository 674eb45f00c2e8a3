import { deflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readLevel, readLevelAsync } from '../index'
import { fixture, RING, written } from '../testing/examples'
import { PACKED_RING, packedTmx, RING_MAPS, tmx } from '../testing/tiled-maps'

const CELLAR = fixture('cellar.tmx').toString()
const LINKED = {
  'art/things.tsx': '<tileset><tile id="2" type="Stairs"/></tileset>',
  'art/coin.tx': `<template><object type="coin"><properties>
    <property name="amount" type="int" value="7"/></properties></object></template>`,
}
const fetchLinked = async (path) => (path in LINKED ? Buffer.from(LINKED[path]) : null)
const messages = ({ warnings }) => warnings.map(({ message }) => message)

test.each(Object.entries(RING_MAPS))('%s', (_, map) => {
  const { level, warnings } = readLevel(map)
  expect([written(level, 'maze'), warnings]).toEqual([RING, []])
})

test("a layer's numbers may stand beside a comment or an entity, and later lines keep their count", () => {
  const rows = '0,0,0,0,\n0,1,1,0,\n0,0,0,0'
  for (const data of [rows.replace('\n', '<!-- <data>7, -->'), rows.replace('1', '&#49;')]) {
    expect(written(readLevel(tmx(`<data encoding="csv">${data}</data>`)).level, 'maze')).toBe(RING)
  }
  expect(() => readLevel(tmx(`<data encoding="csv">${rows}</date>`))).toThrow('line 5: found')
})

describe('a map with groups, flipped tiles and objects', () => {
  test('objects with telling names are placed, and the rest reported', async () => {
    const reading = await readLevelAsync(CELLAR, {}, fetchLinked)
    const { level } = reading
    expect(written(level, 'maze')).toBe(RING)
    expect(level.heroes).toMatchObject([{ x: 0, y: 0, name: 'Ada', health: 100 }])
    expect(level.monsters).toMatchObject([{ x: 1, y: 0, name: 'Grub', damage: 40 }])
    expect(level.exits).toMatchObject([{ x: 3, y: 2 }])
    expect(level.terrain.goldAt(2, 0)).toBe(7)
    expect([...level.properties.values()]).toEqual(['"Damp & dark.\\nGo."', '{ "on": true }'])
    expect(messages(reading)).toEqual([
      'skipped 1 object with no telling name: "Torch"',
      'skipped 1 object in a wall: "exit" at (1, 1)',
      'left out the layer "Ground"',
    ])
  })

  test('a layer is chosen by name, or the choices are listed', () => {
    expect(readLevel(CELLAR, { layer: 'ground' }).level.maze.rows()[0]).toBe('0000')
    const layers = ['Ground', 'Cellar/Stone'].map((value) => ({
      value,
      label: value,
      chosen: false,
    }))
    expect(() => readLevel(CELLAR.replace('Collision', 'Stone'))).toThrow(
      expect.objectContaining({ option: 'layer', choices: expect.objectContaining({ layers }) }),
    )
  })

  test.each([
    ['tileset "art/things.tsx"', '<tileset>\n<tile id="two"/></tileset>'],
    ['tileset "art/things.tsx"', '{"tiles":\n[{"id": 2, "properties": [{"value": 1}]}]}'],
    ['template "art/coin.tx"', '<template>\n<object gid="one"/></template>'],
  ])('a fault within the %s names it', (file, text) => {
    const readLinkedFile = (path) => Buffer.from(file.includes(`"${path}"`) ? text : LINKED[path])
    expect(() => readLevel(CELLAR, { readLinkedFile })).toThrow(`the ${file}: line 2: `)
  })

  test.each(['/maps/a.tsx', 'C:\\a.tsx', 'file:a.tsx', '../notes.txt'])(
    '%s is never asked for',
    (link) => {
      const asked = []
      const readLinkedFile = (path) => (asked.push(path), null)
      const reading = readLevel(CELLAR.replace('art/things.tsx', link), { readLinkedFile })
      expect(asked).toEqual(['art/coin.tx'])
      expect(messages(reading)[0]).toContain('must be a relative path')
    },
  )
})

test.each([
  [tmx('', 'orientation="hexagonal"'), 'hexagonal'],
  [tmx('<data encoding="csv">1,0</data>'), "line 2: the layer's data must be 12 tile numbers"],
  [tmx('<data>'), 'line 3: found "</layer>"; expected "</data>"'],
  [tmx('<data/>').replace('"4"', '"1000000000"'), 'it must be 1 to 4,096'],
  [tmx('<group>'.repeat(70)), 'the most is 64 levels'],
  [`<!DOCTYPE map [<!ENTITY a "b">]>${tmx('')}`, 'defines an entity'],
  [tmx('').replace('"A"', '"&a;"'), 'standard entities'],
  [packedTmx('lzma', 'AAAA'), 'it must be one of zlib, gzip, zstd'],
  [packedTmx('zlib', deflateSync(Buffer.alloc(2 ** 25)).toString('base64')), 'unpacks to more'],
  [
    packedTmx(
      'zlib',
      Buffer.from(Buffer.from(PACKED_RING.zlib, 'base64').with(-1, 0)).toString('base64'),
    ),
    'checksum',
  ],
  [`// map\n${RING_MAPS['JSON list']}`, 'line 1: found "/" where JSON needs a value'],
  // A frame that asks for a window of a gigabyte.
  [
    packedTmx('zstd', Buffer.from('28b52ffd00a0010000', 'hex').toString('base64')),
    'unpacks to more',
  ],
  [RING_MAPS['TMX infinite'].replace('x="0"', 'x="9000"'), 'chunks lie too far apart'],
])('refusal %#', (map, message) => {
  expect(() => readLevel(map)).toThrow(message)
})
