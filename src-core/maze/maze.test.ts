import { describe, expect, test } from 'vitest'
import { Cell } from './cell'
import { Maze } from './maze'

const ring = () => new Maze(4, 3, ['1111', '1001', '1111'])

describe('Cell', () => {
  test('is open unless told otherwise, and can be set', () => {
    const cell = new Cell(2, 3)
    expect(`${cell}`).toBe('(2, 3) open')
    expect(`${new Cell(2, 3, false)}`).toBe('(2, 3) closed')
    Object.assign(cell, { x: 5, y: 6, open: false })
    expect(`${cell}`).toBe('(5, 6) closed')
  })
})

describe('Maze', () => {
  test('starts all open, and prints with no final newline', () => {
    expect(`${new Maze(3, 2)}`).toBe('111\n111')
    expect(`${ring()}`).toBe('1111\n1001\n1111')
  })

  test.each([0, 3, 5])('refuses an array with neither 0 nor 1 at %i', (at) => {
    const cells = new Uint8Array(7).fill(1).subarray(1)
    expect(new Maze(3, 2, cells).cells).toBe(cells)
    cells[at] = 2
    expect(() => new Maze(3, 2, cells)).toThrow(`cell (${at % 3}, ${at < 3 ? 0 : 1}) is 2; it must`)
  })

  test('lists moves up, left, right, down', () => {
    expect(ring().moves(0, 0).join()).toBe('(1, 0) open,(0, 1) open')
    expect(ring().moves(1, 2).join()).toBe('(0, 2) open,(2, 2) open')
    expect(new Maze(3, 3).moves(1, 1).join()).toBe(
      '(1, 0) open,(0, 1) open,(2, 1) open,(1, 2) open',
    )
  })

  test('a closed cell has moves too', () => {
    expect(ring().moves(1, 1).join()).toBe('(1, 0) open,(0, 1) open,(1, 2) open')
  })

  test.each([
    [-1, 0],
    [4, 0],
    [0, 3],
    [0.5, 0],
  ])('moves(%d, %d) is out of range', (x, y) => {
    expect(() => ring().moves(x, y)).toThrow(RangeError)
  })

  test('its cells are live and cannot be moved', () => {
    const maze = ring()
    const cell = maze.cell(0, 0)
    cell.open = false
    maze.setCell(new Cell(1, 1))
    expect(`${maze}`).toBe('0111\n1101\n1111')
    expect(cell).toBeInstanceOf(Cell)
    expect(() => (cell.x = 2)).toThrow('cannot be moved')
  })

  test('bad rows are refused with the place', () => {
    expect(() => new Maze(2, 2, ['11'])).toThrow('there are 1 rows; the height is 2')
    expect(() => new Maze(2, 2, ['11', '1'])).toThrow('row 1 has 1 cells')
    expect(() => new Maze(2, 1, ['1x'])).toThrow('cell (1, 0) is "x"')
    expect(() => new Maze(4097, 1)).toThrow('the width is 4097; it must be 1 to 4,096')
  })
})
