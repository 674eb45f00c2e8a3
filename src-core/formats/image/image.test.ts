import fc from 'fast-check'
import { decode, encode } from 'fast-png'
import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { describe, expect, test } from 'vitest'
import { Level, Maze, Terrain } from '../../index'
import { makeThing } from '../../level/things'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { findSolution, readLevel, writeLevel } from '../index'
import { crc32 } from '../../checksums'
import { awkwardName } from '../testing/awkward'
import { fixture, ROOMS, written } from '../testing/examples'
import { drawnPng } from '../testing/pictures'
import { COLORS } from './art'
import { drawPng } from './draw-png'

const rooms = () => readLevel(ROOMS.join('\n')).level
const CELLS = rooms().maze.rows()
const cellsOf = (png) => readLevel(png).level.maze.rows()
const colored = (colorOf) => {
  const data = Uint8Array.from([...ROOMS.join('')].flatMap(colorOf))
  return encode({ width: 7, height: 5, channels: data.length / 35, data })
}

describe('reading a PNG image', () => {
  test.each([
    ['a pixel a cell', drawnPng(ROOMS, () => 1)],
    ['seven pixels a cell', drawnPng(ROOMS, () => 7)],
    ['a margin', drawnPng(ROOMS, () => 8, 3)],
    ['a scale that is not whole', drawnPng(ROOMS, (line) => (line % 3 ? 9 : 10))],
    ['thin walls', drawnPng(ROOMS, (line) => (line % 2 ? 14 : 2))],
    ['thin walls and a margin', drawnPng(ROOMS, (line) => (line % 2 ? 9 : 1), 5)],
    ['clear floor', colored((cell) => [0, 0, 0, cell === '#' ? 255 : 0])],
    ['blue walls', colored((cell) => (cell === '#' ? [0, 0, 255] : [255, 255, 255]))],
    ['pale walls', colored((cell) => [cell === '#' ? 170 : 255])],
    [
      'red marks',
      colored((cell) => ({ '#': [0, 0, 0], ' ': [255, 255, 255] })[cell] ?? [255, 0, 0]),
    ],
    [
      'dark green marks',
      colored((cell) => ({ '#': [0, 0, 0], ' ': [255, 255, 255] })[cell] ?? [0, 100, 0]),
    ],
    ['one bit, interlaced', fixture('interlaced-1-bit.png')],
    ['16 bits, filtered', fixture('filtered-16-bit.png')],
  ])('%s', (_, png) => {
    expect(cellsOf(png)).toEqual(CELLS)
  })

  test('damage, a huge size and a photograph are refused', () => {
    const png = Buffer.from(drawnPng(ROOMS, () => 1))
    expect(() => readLevel(png.subarray(0, 50))).toThrow('cut short')
    png.writeUInt32BE(1e9, 16)
    expect(() => readLevel(png)).toThrow('checksum')
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
    expect(() => readLevel(png)).toThrow('the most is 256 MiB')
    const data = Uint8Array.from({ length: 256 }, (_, gray) => gray)
    expect(() => readLevel(encode({ width: 16, height: 16, channels: 1, data }))).toThrow(
      'not a maze',
    )
  })
})

describe('writing a picture', () => {
  test('a PNG image gives its walls back, whatever is drawn on it', () => {
    fc.assert(
      fc.property(arbitraryLevel(), fc.constantFrom(1, 2, 5, 6, 13), (level, cellSize) => {
        const overlay = new Uint8Array(4 * level.width * level.height).map((_, at) =>
          at % 4 === 3 ? 255 : 0,
        )
        const solution = findSolution(level) ?? undefined
        const { bytes } = writeLevel(level, 'png', { cellSize, overlay, solution })
        expect(cellsOf(bytes)).toEqual(level.maze.rows())
      }),
    )
  })

  test('an export that was enlarged is not read by its old cell size', () => {
    const { text } = decode(writeLevel(rooms(), 'png', { cellSize: 4 }).bytes)
    expect(cellsOf(encode({ ...decode(drawnPng(ROOMS, () => 8)), text }))).toEqual(CELLS)
  })

  test('the solution is drawn only when it is given', () => {
    const colorOnTheWay = (solution) => {
      const { data, width } = decode(writeLevel(rooms(), 'png', { cellSize: 20, solution }).bytes)
      return [...data.subarray(3 * (50 * width + 70)).subarray(0, 3)]
    }
    const solution = findSolution(rooms())
    expect(colorOnTheWay(undefined)).toEqual(COLORS.floor)
    expect(colorOnTheWay(solution)).toEqual(COLORS.solution)
    expect(written(rooms(), 'svg', { solution })).toContain('"1.5,1.5 2.5,1.5 3.5,1.5 3.5,2.5 ')
    expect(written(rooms(), 'svg')).not.toContain('solution')
  })

  test('without marks, the solution joins the gaps in the outer wall', () => {
    expect(findSolution(readLevel('#..##\n#...#\n###.#').level)).toHaveLength(5)
    expect(findSolution(readLevel('#.###\n#...#\n#####').level)).toBeNull()
  })

  test('with no gap either, the solution joins the far corners', () => {
    const solve = (...rows) => findSolution(new Level(new Terrain(new Maze(4, rows.length, rows))))
    expect(solve('0000', '0110', '0010', '0000')).toEqual([
      { x: 1, y: 1 },
      { x: 2, y: 1 },
      { x: 2, y: 2 },
    ])
    expect(solve('0000')).toBeNull()
  })

  test('names stay text in SVG', () => {
    const level = rooms()
    level.name = '</title><script>&'
    expect(new XMLParser().parse(written(level, 'svg')).svg.title).toBe(level.name)
    fc.assert(
      fc.property(arbitraryLevel({ name: awkwardName }), (level) => {
        expect(XMLValidator.validate(written(level, 'svg'))).toBe(true)
      }),
    )
  })
})

test('a solution is drawn unbroken over ice', () => {
  const at = (kind, x) => makeThing(kind, { x, y: 0 })
  const level = Level.blank(5, 1, {
    heroes: [at('heroes', 0)],
    exits: [at('exits', 4)],
    ice: [1, 2, 3].map((x) => at('ice', x)),
  })
  const solution = findSolution(level)
  expect(solution.map(({ x }) => x)).toEqual([0, 1, 2, 3, 4])
  const { data } = decode(drawPng(level, 20, { solution }))
  const middle = 3 * (10 * 100 + 50)
  expect([...data.subarray(middle, middle + 3)]).toEqual([...COLORS.solution])
})
