import { expect, test } from 'vitest'
import { thingPicture } from '../art/thing-figure'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Portal, Trap } from '../level/things'
import { LIMITS } from '../limits'
import { atOnce } from '../work'
import { addFloor, deleteFloor, duplicateFloor, markFloor, reorderFloor, turnFloor } from './floors'
import { edited } from './testing/edits'

function after(level, edit, ...values) {
  const changes = edit(level, ...values)
  return edited(level, Array.isArray(changes) ? changes : atOnce(changes))
}

const places = ({ floors }) => floors.map(({ name, x, y }) => `${name} at ${x},${y}`)
const links = ({ portals }) => portals.map(({ x, y, to }) => `${x},${y}>${to.x},${to.y}`)
const stairs = (a, b) => [Portal.from({ ...a, to: b }), Portal.from({ ...b, to: a })]

function tower() {
  const level = after(after(Level.blank(4, 4), addFloor), addFloor)
  level.portals = [
    ...stairs({ x: 0, y: 0 }, { x: 6, y: 1 }),
    ...stairs({ x: 7, y: 2 }, { x: 11, y: 1 }),
  ]
  level.heroes = [new Hero(7, 1, 'Ada', 9)]
  level.traps = [Trap.from({ x: 6, y: 2 })]
  return level
}

test('the level becomes the first floor, and new ones are rooms beside it, walled off', () => {
  expect(places(tower())).toEqual(['Floor 1 at 0,0', 'Floor 2 at 5,0', 'Floor 3 at 10,0'])
  expect(tower().maze.rows().slice(0, 2)).toEqual(['11110000000000', '11110011000110'])
})

test('a copy comes next in the list, with all but the heroes, and its stairs keep their targets', () => {
  const level = after(tower(), duplicateFloor, 1)
  expect(places(level)[2]).toBe('Floor 4 at 0,5')
  expect(links(level)).toEqual([...links(tower()), '1,6>0,0', '2,7>11,1'])
  const looks = level.portals.slice(4).map((end) => thingPicture(level, end))
  expect(looks).toEqual(['stairs-down', 'stairs-up'])
  expect([level.heroes.length, level.traps.length]).toEqual([1, 2])
})

test('reordering moves no cell and no target', () => {
  const level = after(tower(), reorderFloor, 2, 0)
  expect(places(level)).toEqual(['Floor 3 at 10,0', 'Floor 1 at 0,0', 'Floor 2 at 5,0'])
  expect(links(level)).toEqual(links(tower()))
})

test('deleting takes the stairs to it, shrinks the level, and leaves the other stairs joined', () => {
  const level = after(tower(), deleteFloor, 0)
  expect([level.width, places(level)]).toEqual([9, ['Floor 2 at 0,0', 'Floor 3 at 5,0']])
  expect(links(level)).toEqual(['2,2>6,1', '6,1>2,2'])
})

test("a new floor takes a deleted one's place", () => {
  expect(places(after(after(tower(), deleteFloor, 1), addFloor)).at(-1)).toBe('Floor 4 at 5,0')
})

test('a marked rectangle is a new floor, or the new bounds of one', () => {
  const rect = { x: 1, y: 1, width: 4, height: 2 }
  expect(after(Level.blank(9, 9), markFloor, rect).floors).toEqual([{ name: 'Floor 1', ...rect }])
  expect(after(tower(), markFloor, rect).floors[0]).toEqual({ name: 'Floor 1', ...rect })
  expect(() => markFloor(tower(), { ...rect, width: 5 })).toThrow('both Floor 1 and Floor 2')
})

test('a floor that would not fit in the largest level is refused', () => {
  const half = LIMITS.side.max / 2
  expect(() => atOnce(addFloor(Level.blank(half, half)))).toThrow('no room for another floor')
})

test('a turned floor that is not square covers no other, and keeps its stairs', () => {
  const start = after(Level.blank(3, 6), addFloor)
  start.portals = stairs({ x: 0, y: 0 }, { x: 5, y: 1 })
  const level = edited(start, atOnce(turnFloor(start, 0, 'rotateRight')).changes)
  const [{ x, y, width, height }, second] = level.floors
  expect([width, height, second]).toEqual([6, 3, start.floors[1]])
  expect(links(level)).toEqual([`${x + 5},${y}>5,1`, `5,1>${x + 5},${y}`])
  const open = ({ maze }) => maze.cells.filter(Boolean).length
  expect(open(level)).toBe(open(start))
})
