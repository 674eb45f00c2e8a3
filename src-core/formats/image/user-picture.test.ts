import fc from 'fast-check'
import { decode, encode } from 'fast-png'
import { XMLValidator } from 'fast-xml-parser'
import { describe, expect, test } from 'vitest'
import { Level } from '../../level/level'
import { pictureProblem, PNG_URL_START } from '../../level/look'
import { makeThing } from '../../level/things'
import { Random } from '../../random'
import { sketch } from '../../simulation/testing/levels'
import { THEMES } from '../../sprites/themes'
import { arbitraryWorld } from '../../testing/arbitrary-world'
import { findSolution, readLevel, writeLevel } from '../index'
import { fixture, written } from '../testing/examples'
import { encodePng } from './figure-image'
import { Tileset } from './tileset'
import { cutPicture, decodePicture, readSheet } from './user-picture'

const [RED, BLUE, BLACK, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
  [0, 0, 0, 0],
]
const png = (...rows) =>
  encode({ width: rows[0].length, height: rows.length, data: Uint8Array.from(rows.flat(2)) })
const picture = (...rows) => cutPicture(readSheet(png(...rows)))
const CHECKS = picture([RED, BLUE], [BLUE, RED])
const colorAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 4)]

describe('bringing a picture in', () => {
  test('a sprite is cut from its sheet', () => {
    const sheet = readSheet(png([RED, RED, BLUE], [RED, CLEAR, BLACK]))
    const cut = decodePicture(cutPicture(sheet, { x: 1, y: 0, width: 2, height: 2 }))
    expect([...cut.data]).toEqual([RED, BLUE, CLEAR, BLACK].flat())
    expect(() => cutPicture(sheet, { x: 2, y: 0, width: 2, height: 2 })).toThrow('within the 3 × 2')
    expect(() => cutPicture(sheet, { x: 1, y: 1, width: 1, height: 1 })).toThrow('is clear')
    expect(colorAt(readSheet(fixture('interlaced-1-bit.png')), 0, 0)).toEqual(BLACK)
  })

  test('the largest sprite fits in a level, even if it is noise', () => {
    const random = new Random(1)
    const data = Uint8Array.from({ length: 4 * 256 * 256 }, () => random.below(256))
    expect(pictureProblem('it', cutPicture({ width: 256, height: 256, data }))).toBeNull()
  })

  test.each([
    [new Uint8Array(), 'the file is empty'],
    [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), 'a JPEG image; save it as PNG'],
    [Uint8Array.of(1, 2, 3), 'not a PNG image'],
    [png([RED]).subarray(0, 45), 'cut short'],
    [png(Array(4097).fill(RED)), '4,097 × 1 pixels; the most is 4,096 × 4,096'],
    [png(Array(257).fill(RED)), '257 × 1 pixels; the most is 256 × 256. Pick a part'],
  ])('refusal %#', (bytes, message) => {
    expect(() => cutPicture(readSheet(bytes))).toThrow(message)
  })

  test('a level file with a broken picture is refused by its line and key', () => {
    const text = written(Level.blank(1, 1, { look: { theme: 'plain', wall: CHECKS, floor: '' } }))
    expect(readLevel(text).level.look.wall).toBe(CHECKS)
    const broken = text.replace(CHECKS, CHECKS.slice(0, PNG_URL_START.length + 60))
    expect(() => readLevel(broken)).toThrow(/line \d+.*look\.wall.*cut short/)
  })
})

describe("a user's art", () => {
  const level = Level.blank(3, 1, {
    look: { theme: 'plain', wall: CHECKS, floor: picture([BLACK]) },
    types: [{ name: 'Mine', list: 'traps', picture: picture([BLUE], [RED]), values: {} }],
    traps: [makeThing('traps', { x: 2, y: 0, type: 'Mine' })],
  })
  level.maze.cells[0] = 0

  test('is crisp in a PNG, and keeps its shape', () => {
    const image = readSheet(writeLevel(level, 'png', { cellSize: 20 }).bytes)
    const row = (y) => [9, 10, 30, 44, 45, 54, 55].map((x) => colorAt(image, x, y))
    expect(row(9)).toEqual([RED, BLUE, BLACK, BLACK, BLUE, BLUE, BLACK])
    expect(row(10)).toEqual([BLUE, RED, BLACK, BLACK, RED, RED, BLACK])
  })

  test('is in an SVG once', () => {
    const svg = written(level, 'svg')
    expect(XMLValidator.validate(svg)).toBe(true)
    expect(svg.split(level.look.floor)).toHaveLength(2)
    expect(svg).toContain(`pixelated" href="${level.types[0].picture}"`)
  })

  test.each([8, 48])('is in a tileset of %i pixels', (size) => {
    const tileset = new Tileset(level)
    const ids = [
      tileset.wallAt(0, 0),
      tileset.floorAt(1, 0),
      tileset.thing('traps', level.traps[0]),
    ]
    const { png, columns } = tileset.draw(size)
    const colorOf = (id) =>
      colorAt(readSheet(png), (id % columns) * size + size / 2 - 1, Math.floor(id / columns) * size)
    expect(ids.map(colorOf)).toEqual([RED, BLACK, BLUE])
    expect(ids.map((id) => tileset.types[id])).toEqual(['wall', 'floor', 'trap'])
  })
})

test('a drawn solution fetches the key, and is cut at the stairs', () => {
  const level = sketch(['.@..#.>'], {
    items: [{ x: 0, y: 0, key: 'red' }],
    doors: [{ x: 2, y: 0, key: 'red' }],
    portals: [{ x: 3, y: 0, to: { x: 5, y: 0 } }],
  })
  const solution = findSolution(level)
  expect(solution.map(({ x }) => x)).toEqual([1, 0, 1, 2, 3, 5, 6])
  expect(written(level, 'svg', { solution })).toContain('points="5.5,0.5 6.5,0.5"')
  level.items = []
  expect(findSolution(level)).toBeNull()
})

describe('a PNG export of any look', () => {
  test('gives its walls back', () => {
    const own = fc.constantFrom('', '', CHECKS)
    const looks = fc.record({ theme: fc.constantFrom(...THEMES), wall: own, floor: own })
    fc.assert(
      fc.property(
        arbitraryWorld({ maxSide: 4 }),
        looks,
        fc.constantFrom(1, 7, 12),
        (level, look, cellSize) => {
          level.look = look
          const { bytes } = writeLevel(level, 'png', { cellSize })
          expect(readLevel(bytes).level.maze.rows()).toEqual(level.maze.rows())
        },
      ),
      { numRuns: 40 },
    )
  })

  test('is read by its pixels once it has been painted on', () => {
    const level = Level.blank(6, 6, { look: { theme: 'forest', wall: '', floor: '' } })
    level.maze.cells.fill(0, 0, 6)
    const { bytes } = writeLevel(level, 'png', { cellSize: 4 })
    const image = readSheet(bytes)
    image.fill(8, 8, 4, 4, colorAt(image, 0, 0))
    expect(readLevel(encodePng(image, decode(bytes).text)).level.maze.isOpen(2, 2)).toBe(false)
  })
})
