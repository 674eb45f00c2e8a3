import { expect, test } from 'vitest'
import { generateLevel } from '../../generate/generate'
import { readLevel } from '../index'
import { shadedPng } from '../testing/pictures'

const SIDE = 15
const { maze } = generateLevel({ width: SIDE, height: SIDE }, { algorithm: 'backtracker', seed: 3 })
const shadeOf = (x, y) => Number(!maze.contains(x, y) || maze.isOpen(x, y))

/** With `cellAt` giving the row or column of cells that a point lies in. */
const drawn = (side, cellAt, fineness) =>
  shadedPng(side, side, (x, y) => shadeOf(cellAt(x), cellAt(y)), fineness)

function scaled(scale, fineness = 1) {
  const side = Math.round(SIDE * scale)
  return drawn(side, (at) => Math.floor((at * SIDE) / side), fineness)
}

function fineLines(pitch, thickness, margin) {
  const cellAt = (at) =>
    at < margin
      ? -1
      : 2 * Math.floor((at - margin) / pitch) + Number((at - margin) % pitch >= thickness)
  return drawn(Math.ceil(7 * pitch + thickness + 2 * margin), cellAt, 4)
}

/** Each pixel is mixed from the four nearest cells, as when an image is enlarged smoothly. */
function blurred(scale) {
  const within = (cell) => Math.min(Math.max(cell, 0), SIDE - 1)
  const mix = (at, shade) => {
    const [cell, share] = [Math.floor(at / scale - 0.5), (at / scale + 0.5) % 1]
    return (1 - share) * shade(within(cell)) + share * shade(within(cell + 1))
  }
  const side = SIDE * scale
  return shadedPng(side, side, (x, y) => mix(x, (column) => mix(y, (row) => shadeOf(column, row))))
}

const ruled = (side) =>
  shadedPng(side, side, (x, y) =>
    x % 12 < 1 || y % 12 < 1 ? 0 : shadeOf(Math.floor(x / 12), Math.floor(y / 12)),
  )

/** Each wall lies up to a pixel off its line. */
const wobbly = shadedPng(130, 130, (x, y) => {
  const cellAt = (at) => 2 * Math.floor((at - 8) / 16) + Number((at + 8) % 16 >= 2)
  const stray = (at) => ((cellAt(at) * 7 + 300) % 3) - 1
  return shadeOf(cellAt(x + stray(y)), cellAt(y + stray(x)))
})

test.each([
  ...[0.6, 1, 2.7].map((margin) => [
    `resized, with a margin of ${margin} cells`,
    drawn(Math.round(9.4 * (SIDE + 2 * margin)), (at) => Math.floor(at / 9.4 - margin), 4),
  ]),
  [
    'stretched by half',
    shadedPng(165, 110, (x, y) => shadeOf(Math.floor(x / 11), Math.floor((y * SIDE) / 110)), 4),
  ],
  ['of lines a pixel off', wobbly],
  ...[1.25, 1.5, 1.75, 2.05, 2.15, 2.5].map((scale) => [`scaled by ${scale}`, scaled(scale)]),
  ['scaled by 7.3, with soft edges', scaled(7.3, 4)],
  ['blurred', blurred(12)],
  ['with a margin of whole cells', drawn(4 * (SIDE + 4), (at) => Math.floor(at / 4) - 2)],
  ['of fine lines that fall between pixels', fineLines(13.3, 1, 6.5)],
  ['with lines ruled between its cells', ruled(12 * SIDE)],
  ['with lines ruled around its cells', ruled(12 * SIDE + 1)],
])('a maze %s is read, with a warning of the size', (_, png) => {
  const { level, warnings } = readLevel(png)
  expect(level.maze.rows()).toEqual(maze.rows())
  expect(warnings.at(-1).message).toContain('taken for 15 × 15 cells')
})

test.each([1, 6])('a maze of %i pixels a cell needs no warning', (scale) => {
  expect(readLevel(scaled(scale)).warnings).toEqual([])
})

test.each([
  ['a disk', (x, y) => Number(Math.hypot(x - 20, y - 20) > 15)],
  ['a blank image', () => 1],
])('%s is read a pixel a cell, with a warning', (_, shadeAt) => {
  const { level, warnings } = readLevel(shadedPng(40, 40, shadeAt))
  expect([level.width, warnings[0].message]).toEqual([
    40,
    expect.stringContaining('no grid was found'),
  ])
})
