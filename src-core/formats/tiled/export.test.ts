import { readFileSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { decode } from 'fast-png'
import { XMLValidator } from 'fast-xml-parser'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '#node/testing/scratch-folder'
import { figureOf, goldFigure } from '../../art/figure-of'
import { defaultSprite } from '../../art/sprites'
import { fieldsOf, THING_KINDS } from '../../mechanics/kinds'
import { Level } from '../../level/level'
import { parsePlayer } from '../../level/player'
import { SETTING_KEYS } from '../../level/settings'
import { makeThing } from '../../level/things'
import { parseTarget } from '../../level/target'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { arbitraryWorld } from '../../testing/arbitrary-world'
import { COLORS } from '../image/art'
import { figureImage } from '../image/figure-image'
import { readLevel, writeLevel } from '../index'
import { awkwardName, awkwardProperties } from '../testing/awkward'
import { fixture, written } from '../testing/examples'
import { drawnPng } from '../testing/pictures'
import { runTiled } from '../testing/real-tiled'

const KEEP = readLevel(fixture('version-2.mazewright')).level
const PNG = `data:image/png;base64,${Buffer.from(drawnPng(['# ', ' #'], () => 4)).toString('base64')}`

/** All that an export has a use for, and what an import takes for it. */
const rivalKey = fc.constantFrom(
  ...THING_KINDS.flatMap((kind) => fieldsOf(kind).map(([key]) => key)),
  ...SETTING_KEYS,
  ...['toX', 'toY', 'x', 'hp', 'dmg', 'Damage', 'format', 'version', 'gold', 'custom:health'],
)
const rivalProperties = fc
  .array(fc.tuple(rivalKey, fc.constantFrom('3', '"door"', 'true', '[1]')), { maxLength: 3 })
  .map((entries) => new Map(entries))
const picture = fc.constantFrom('', 'ogre', PNG)

const awkwardLevel = fc.oneof(
  arbitraryLevel({ name: awkwardName, properties: awkwardProperties }),
  fc
    .record({
      level: arbitraryWorld({
        name: fc.oneof(awkwardName, fc.constantFrom('Wall', 'Stairs', 'Red key')),
        properties: fc.oneof(awkwardProperties, rivalProperties),
      }),
      look: fc.record({ theme: fc.constantFrom('plain', 'cave'), wall: picture, floor: picture }),
      name: awkwardName.filter(Boolean),
      picture,
    })
    .map(({ level, look, name, picture }) =>
      Object.assign(level, {
        look,
        floors: [{ name, x: 0, y: 0, width: level.width, height: 1 }],
        types: [{ name, list: 'monsters', picture, values: { health: null, name } }],
      }),
    ),
)

describe.each(['tmx', 'tmj'])('an export to %s', (format) => {
  test('opens as the same level', () => {
    fc.assert(
      fc.property(awkwardLevel, (level) => {
        const text = written(level, format, { tileSize: 8 })
        if (format === 'tmx') expect(XMLValidator.validate(text)).toBe(true)
        const reading = readLevel(text)
        expect([written(reading.level), reading.warnings]).toEqual([written(level), []])
      }),
    )
  })

  test('from before there were doors and duels keeps its keys as the user’s own', () => {
    const { level, warnings } = readLevel(fixture(`export-1.${format}`))
    expect([written(level), warnings]).toEqual([fixture('export-1.mazewright').toString(), []])
  })

  test('carries every kind of thing, and the signals', () => {
    const level = Level.blank(THING_KINDS.length, 2)
    const values = {
      sends: 'a',
      when: '!a',
      prices: [3, 5],
      text: 'Two\nlines '.repeat(30),
      direction: 'w',
      to: { x: 0, y: 1 },
    }
    THING_KINDS.forEach((kind, x) => (level[kind] = [makeThing(kind, { ...values, x, y: 0 })]))
    level.signals = [{ name: 'a', needs: 'odd', stays: true, text: 'Click' }]
    const reading = readLevel(written(level, format))
    expect([written(reading.level), reading.warnings]).toEqual([written(level), []])
    const [dropped] = writeLevel(level, 'ascii').warnings
    expect(dropped).toContain('1 gate')
  })

  test("of a level without signals keeps a key called when as the user's own", () => {
    const level = KEEP.clone()
    level.monsters = [level.monsters[0].with({ properties: new Map([['when', '"night"']]) })]
    // The release that wrote version 2 had no use for the name, and did not set it apart.
    const text = written(level, format).replaceAll('custom:when', 'when')
    expect(written(readLevel(text).level)).toBe(written(level))
  })

  test('carries every setting', () => {
    const level = KEEP.clone()
    level.players = [parsePlayer('runner:0.2')]
    level.targets = [parseTarget('runner:0.2:escape=0.6', level.players)]
    expect(written(readLevel(written(level, format)).level)).toBe(written(level))
    expect(written(level)).toContain('"targets"')
  })

  test('opens without a setting that no longer fits, and says so', () => {
    const text = written(KEEP, format).replace(/(width\\?(?:"|&quot;): )\d/, '$199')
    const { level, warnings } = readLevel(text)
    expect([level.floors, level.types]).toEqual([[], KEEP.types])
    expect(warnings).toEqual([{ message: expect.stringContaining('map property "floors"') }])
  })

  test('has tiles of the size that is asked for, in an image named for its art', () => {
    const [small, usual] = [16, undefined].map((tileSize) => writeLevel(KEEP, format, { tileSize }))
    const [[few], [many]] = [small.companions, usual.companions]
    expect(2 * decode(few.bytes).width).toBe(decode(many.bytes).width)
    expect(few.name).not.toBe(many.name)
    expect(written(readLevel(small.bytes).level)).toBe(written(KEEP))
    expect(() => writeLevel(KEEP, format, { tileSize: 4 })).toThrow('it must be 8 to 256')
  })

  test('keeps gold on more cells than there can be objects', () => {
    const level = Level.blank(400, 300)
    level.terrain.gold.forEach((_, index, gold) => (gold[index] = 1 + (index % 9)))
    const { bytes, warnings } = writeLevel(level, format)
    expect(warnings).toEqual([expect.stringContaining('packed in a map property')])
    expect(written(readLevel(bytes).level)).toBe(written(level))
  })

  const vault = readLevel(fixture('version-1.mazewright')).level
  const exported = (level, path) => {
    const { bytes, companions } = writeLevel(level, format)
    for (const file of companions) writeFileSync(path(file.name), file.bytes)
    writeFileSync(path(`map.${format}`), bytes)
    return path(`map.${format}`)
  }

  test.each(['tmx', 'json'])('is the same level after the real Tiled saves it as %s', (saveAs) => {
    const path = scratchFolder()
    for (const level of [vault, KEEP, ...fc.sample(awkwardLevel, 4)]) {
      runTiled(
        path(),
        'tiled',
        '--export-map',
        saveAs,
        exported(level, path),
        path(`saved.${saveAs}`),
      )
      expect(written(readLevel(readFileSync(path(`saved.${saveAs}`))).level)).toBe(written(level))
    }
  })

  test('is drawn by tmxrasterizer with its walls and objects in their cells', () => {
    const path = scratchFolder()
    runTiled(path(), 'tmxrasterizer', exported(vault, path), path('map.png'))
    const { width, channels, data } = decode(readFileSync(path('map.png')))
    const colorAt = (x, y) => [...data.subarray((y * width + x) * channels).subarray(0, 3)]
    expect(width).toBe(4 * 32)
    expect(colorAt(48, 48)).toEqual(COLORS.wall)
    const usualFigure = (kind) => figureOf(defaultSprite(kind), { kind })
    const middleOf = (figure) =>
      [...figureImage(figure, 32).data.subarray(4 * (18 * 32 + 16))].slice(0, 3)
    expect(colorAt(16, 18)).toEqual(middleOf(usualFigure('heroes')))
    expect(colorAt(48, 18)).toEqual(middleOf(usualFigure('monsters')))
    expect(colorAt(80, 18)).toEqual(middleOf(goldFigure(1)))
  })
})
