import { expect, test } from 'vitest'
import { Exit } from '../level/exit'
import { Level } from '../level/level'
import { Terrain } from '../level/terrain'
import { Maze } from '../maze/maze'
import { Region } from '../maze/region'
import { interior, outline } from '../maze/shapes'
import { addBorder, invertCells, paint, paintRoom } from './paint'
import { edited } from './testing/edits'

// Floor with gold, a wall that hides gold, an exit, and bare floor.
const level = new Level(new Terrain(new Maze(4, 1, ['1011']), [], Uint32Array.of(5, 7, 0, 0)), {
  exits: [new Exit(2, 0)],
})
const overhanging = Region.fromRect({ x: -2, y: -2, width: 9, height: 9 })

test.each([
  [{ type: 'wall' }, '0010', [5, 7, 0, 0]],
  [{ type: 'floor' }, '1111', [5, 7, 0, 0]],
  [{ type: 'erase' }, '1111', [0, 7, 0, 0]],
  [{ type: 'gold', amount: 2 }, '1011', [2, 7, 2, 2]],
])('painting %j', (material, cells, gold) => {
  const painted = edited(level, paint(level, overhanging, material))
  expect(painted.maze.toString()).toBe(cells)
  expect([...painted.terrain.gold]).toEqual(gold)
})

test('inverting leaves floor under things', () => {
  expect(edited(level, invertCells(level, overhanging)).maze.toString()).toBe('0110')
})

test('a border leaves a gap for an exit', () => {
  const open = Level.blank(4, 3, { exits: [new Exit(3, 1)] })
  expect(edited(open, addBorder(open, overhanging)).maze.rows()).toEqual(['0000', '0111', '0000'])
})

test('a room digs its floor out of rock, and may put gold on it', () => {
  const rock = new Level(new Terrain(new Maze(4, 3, ['1111', '0001', '0000'])))
  const room = Region.whole(rock)
  const dug = edited(rock, paintRoom(rock, outline(room), interior(room), 4))
  expect(dug.maze.rows()).toEqual(['0000', '0110', '0000'])
  expect([...dug.terrain.gold]).toEqual([0, 0, 0, 0, 0, 4, 4, 0, 0, 0, 0, 0])
})
