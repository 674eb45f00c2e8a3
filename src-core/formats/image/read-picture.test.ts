import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { generateLevel } from '../../generate/generate'
import { readLevel } from '../index'
import { crc32 } from '../../checksums'

const { maze } = generateLevel({ width: 15, height: 11 }, { algorithm: 'backtracker', seed: 5 })
maze.cells[1] = maze.cells[maze.cells.length - 2] = 1
const [BLACK, WHITE, RED, GREEN, BROWN] = [
  [0, 0, 0],
  [255, 255, 255],
  [210, 0, 0],
  [0, 107, 0],
  [110, 70, 40],
]

function picture({
  cell = 8,
  wallWidth = cell,
  margin = 0,
  wall = () => BLACK,
  floor = WHITE,
  title = false,
  spots = {},
}) {
  const pitch = cell + wallWidth
  const lineAt = (at) =>
    at < 0 ? -1 : 2 * Math.floor(at / pitch) + Number(at % pitch >= wallWidth)
  const [width, height] = [7, 5].map((rooms) => rooms * pitch + wallWidth + 2 * margin)
  const data = Array.from({ length: width * height }, (_, pixel) => {
    const [left, top] = [pixel % width, Math.floor(pixel / width)]
    const [x, y] = [lineAt(left - margin), lineAt(top - margin)]
    if (title && top > 2 && top < 11 && (left * 7 + top * 3) % 11 < 4) return BLACK
    return maze.contains(x, y) && !maze.isOpen(x, y) ? wall(x, y) : (spots[[x, y]] ?? floor)
  })
  return encode({ width, height, channels: 3, data: Uint8Array.from(data.flat()) })
}
const optionsNamed = ({ warnings }) => warnings.map(({ option }) => option)
const LIGHT = { wall: () => WHITE, floor: BLACK }

describe('without help', () => {
  test.each([
    ['a margin that shares a factor with the cells', { margin: 6 }, 'cellPixels'],
    ['a title', { margin: 14, title: true }, 'crop'],
    ['white on black', LIGHT, 'wallColors'],
    ['white on black, with a margin', { ...LIGHT, margin: 21 }, 'wallColors'],
    ['white on black, with a margin of one cell', { ...LIGHT, margin: 8 }, 'wallColors'],
    ['a margin of nearly one cell', { margin: 7 }, 'cellPixels'],
    ['thin passages', { cell: 1, wallWidth: 3 }, 'cellPixels'],
    ['thin passages and a margin', { cell: 2, wallWidth: 7, margin: 12 }, 'cellPixels'],
    ['thin white lines on black', { ...LIGHT, wallWidth: 2, margin: 5 }, 'wallColors'],
    ['light hedges on dark earth', { wall: () => [130, 220, 120], floor: BROWN }, 'wallColors'],
    [
      'some walls in red',
      { wall: (x, y) => (x < 6 && x * y > 0 && y < 10 ? RED : BLACK) },
      'wallColors',
    ],
  ])('%s is read, with the option that would change it', (_, look, option) => {
    const reading = readLevel(picture(look))
    expect(reading.level.maze.rows()).toEqual(maze.rows())
    expect(optionsNamed(reading)).toContain(option)
  })

  test.each([BLACK, [0, 0, 200]])(
    'two spots of color among walls of %j are the ends',
    (...wall) => {
      const png = picture({ wall: () => wall, spots: { '1,1': RED, '13,9': GREEN } })
      const { level, warnings } = readLevel(png)
      expect(level.maze.rows()).toEqual(maze.rows())
      expect([level.heroes, level.exits]).toMatchObject([[{ x: 13, y: 9 }], [{ x: 1, y: 1 }]])
      expect(optionsNamed({ warnings })).toContain('legend')
      const swapped = readLevel(png, { legend: ['red=hero', 'green=exit'] }).level
      expect([swapped.heroes, swapped.exits]).toMatchObject([[{ x: 1, y: 1 }], [{ x: 13, y: 9 }]])
    },
  )

  test('spare bytes after the data do no harm', () => {
    const png = Buffer.from(picture({}))
    const start = png.indexOf('IDAT')
    const chunk = Buffer.concat([png.subarray(start, -16), Buffer.alloc(3)])
    const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
    const parts = [
      png.subarray(0, start - 4),
      word(chunk.length - 4),
      chunk,
      word(crc32(chunk)),
      png.subarray(-12),
    ]
    expect(readLevel(Buffer.concat(parts)).level.maze.rows()).toEqual(maze.rows())
  })
})

describe('as the user says', () => {
  const rowsOf = (look, options) => readLevel(picture(look), options).level.maze.rows()

  test('a crop and a cell size', () => {
    const crop = { x: 6, y: 6, width: 40, height: 24 }
    const reading = readLevel(picture({ margin: 6 }), { crop, cellPixels: 8 })
    const corner = maze
      .rows()
      .slice(0, 3)
      .map((row) => row.slice(0, 5))
    expect([reading.level.maze.rows(), reading.warnings]).toEqual([corner, []])
  })

  test('a cell size alone is laid on the outer wall, however thin', () => {
    expect(rowsOf({ margin: 14, title: true }, { cellPixels: 8 })).toEqual(maze.rows())
    expect(rowsOf({ margin: 5, wallWidth: 2 }, { cellPixels: 10 })).toEqual(maze.rows())
  })

  test('wall colors, though the floor is just as dark', () => {
    const look = { wall: () => RED, floor: GREEN }
    expect(rowsOf(look, { wallColors: ['red'] })).toEqual(maze.rows())
    expect(
      readLevel(picture(look), { wallColors: ['#c00'] }).choices.picture.colors,
    ).toContainEqual(expect.objectContaining({ color: '#d20000', isWall: true }))
  })

  test('to invert white on black still gives white walls', () => {
    expect(rowsOf(LIGHT, { invert: true })).toEqual(maze.rows())
  })

  test.each([
    [{ crop: { x: 100, y: 0, width: 30, height: 8 } }, 'is not a part of the 120 × 88 image'],
    [{ cellPixels: 0 }, 'the cell size is 0'],
    [{ wallColors: ['dark'] }, 'must be like #c80000'],
  ])('%j is refused', (options, message) => expect(() => rowsOf({}, options)).toThrow(message))
})
