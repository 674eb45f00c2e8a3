import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIRECTIONS } from './directions'
import { visibleCells } from './sight'
import { hasLineOfSight, plainVisibleCells } from './testing/plain-sight'

/** The picture with `?` for each cell that cannot be seen from `@`. */
function seenIn(rows) {
  const width = rows[0].length
  const start = rows.join('').indexOf('@')
  const from = { x: start % width, y: Math.floor(start / width) }
  const seen = visibleCells({ width, height: rows.length }, from, (x, y) => rows[y][x] === '#')
  return rows.map((row, y) =>
    row.replace(/./g, (mark, x) => (seen.includes(y * width + x) ? mark : '?')),
  )
}

test('sees down a corridor and its walls, but not round a corner', () => {
  expect(seenIn(['#######', '@.....#', '#####.#', '......#'])).toEqual([
    '#######',
    '@.....#',
    '#####?#',
    '???????',
  ])
})

test('sees past one corner, but not between two', () => {
  expect(seenIn(['@#.', '...'])).toEqual(['@#?', '..?'])
  expect(seenIn(['@#', '#.'])).toEqual(['@#', '#?'])
})

test('sees only so far', () => {
  expect(seenIn(['@.........', '..........'])).toEqual(['@........?', '........??'])
})

test('sees what following each line by itself does', () => {
  const agrees = (cells, width, start, density) => {
    const size = { width, height: Math.floor(cells.length / width) }
    const from = { x: start % width, y: Math.floor(start / width) % size.height }
    const isOpaque = (x, y) => cells[y * width + x] < density
    expect(visibleCells(size, from, isOpaque)).toEqual(plainVisibleCells(size, from, isOpaque))
  }
  const cells = fc.array(fc.noBias(fc.nat(19)), { minLength: 484, maxLength: 484 })
  const width = fc.integer({ min: 1, max: 24 })
  fc.assert(fc.property(cells, width, fc.nat(483), fc.nat(8), agrees), { numRuns: 300 })
})

test('a line is stopped by just the cells that it passes through, from either end', () => {
  const cell = fc.record({ x: fc.nat(7), y: fc.nat(7) })
  const agrees = (from, to, wall) => {
    const isOpaque = (x, y) => x === wall.x && y === wall.y
    fc.pre(!isOpaque(from.x, from.y) && !isOpaque(to.x, to.y))
    const isInside = (share, axis) =>
      Math.abs(from[axis] + share * (to[axis] - from[axis]) - wall[axis]) < 0.4999
    const crosses = Array.from({ length: 2000 }, (_, i) => i / 2000).some(
      (share) => isInside(share, 'x') && isInside(share, 'y'),
    )
    expect([hasLineOfSight(from, to, isOpaque), hasLineOfSight(to, from, isOpaque)]).toEqual([
      !crosses,
      !crosses,
    ])
  }
  fc.assert(fc.property(cell, cell, cell, agrees), { numRuns: 1000 })
})

test('there is a way to each clear cell in sight, over others that are', () => {
  const rows = fc.array(fc.stringMatching(/^[.,;#]{9}$/), { minLength: 9, maxLength: 9 })
  const isJoined = (rows) => {
    const seen = seenIn(rows.with(4, `${rows[4].slice(0, 2)}@${rows[4].slice(3)}`)).map((row) => [
      ...row,
    ])
    const fill = (x, y) => {
      if (!/[@.,;]/.test(seen[y]?.[x] ?? '')) return
      seen[y][x] = ' '
      for (const { dx, dy } of DIRECTIONS) fill(x + dx, y + dy)
    }
    fill(2, 4)
    expect(seen.flat().join('')).toMatch(/^[ #?]+$/)
  }
  fc.assert(fc.property(rows, isJoined))
})
