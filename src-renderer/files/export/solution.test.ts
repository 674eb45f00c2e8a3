import { describe, expect, it } from 'vitest'
import { Exit, Hero, Level, Maze, Terrain } from '#core/index'
import { findSolution } from './solution'

const solve = (rows, options) =>
  findSolution(new Level(new Terrain(new Maze(rows[0].length, rows.length, rows)), options))
    ?.map(({ x, y }) => `${x}${y}`)
    .join(' ')

describe('findSolution', () => {
  it('leads the first hero to the nearest exit that it can reach', () => {
    const exits = [0, 2, 6].map((x) => new Exit(x, 0))
    expect(solve(['1011111'], { heroes: [new Hero(3, 0, 'Ada', 1)], exits })).toBe('30 20')
  })

  it('joins the gaps of a bare maze, or else its corners', () => {
    expect(solve(['0000', '0110', '1111', '0110', '0000'])).toBe('02 12 22 32')
    expect(solve(['0000', '0110', '0010', '0000'])).toBe('11 21 22')
  })

  it('gives nothing where there is no way', () => {
    expect([solve(['101']), solve(['0'])]).toEqual([undefined, undefined])
  })
})
