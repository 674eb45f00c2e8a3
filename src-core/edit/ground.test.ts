import { expect, test } from 'vitest'
import { allThings, Level } from '../level/level'
import { makeThing } from '../level/things'
import { Region } from '../maze/region'
import { atOnce } from '../work'
import { landingProblem } from './links'
import { makeWay, newPlaceProblem } from './make-way'
import { duplicates } from './new-things'
import { paint, paintRoom } from './paint'
import { cellsOfRoute, wayBetween } from './patrol'
import { moveThings } from './place'
import { filledBy } from './reach'
import { reorientLevel } from './reorient'
import { edited, groundOf } from './testing/edits'

const at = (x, y = 0) => ({ x, y })
const cells = (x, width = 1) => Region.fromRect({ x, y: 0, width, height: 1 })
const KIND = { i: 'ice', p: 'pits', h: 'heroes', l: 'levers', a: 'arrows', b: 'blocks', g: 'gates' }

function row(text) {
  const level = Level.blank(text.length, 1)
  ;[...text].forEach((letter, x) => {
    if (letter === '#') level.maze.cells[x] = 0
    if (KIND[letter]) level[KIND[letter]] = [...level[KIND[letter]], makeThing(KIND[letter], at(x))]
  })
  return level
}

const textOf = (level) =>
  Array.from(
    level.maze.cells,
    (open, x) =>
      allThings(level)
        .filter((thing) => thing.x === x)
        .map(({ kind }) => kind[0])
        .join('') || '#.'[open],
  ).join(' ')

test.each([
  [groundOf('ice'), 'i # i i hi l'],
  [groundOf('pits'), 'p # p p h l'],
  [{ type: 'wall' }, '# # # # h l'],
  [{ type: 'floor' }, '. . . . h l'],
  [{ type: 'erase' }, '. . . . h l'],
])('painting with %j gives %s', (material, expected) => {
  const level = row('.#iphl')
  expect(textOf(edited(level, paint(level, Region.whole(level), material)))).toBe(expected)
})

test('a room replaces the ice under its walls and its floor', () => {
  const level = row('iiii')
  expect(textOf(edited(level, paintRoom(level, cells(0, 3), cells(1))))).toBe('# . # i')
})

test('ice is laid once, bounds a fill, and is refused past the limit', () => {
  const level = row('..ii.')
  expect(paint(level, cells(2, 2), groundOf('ice'))).toEqual([])
  const filled = (x) => filledBy(level, at(x), Region.EMPTY, { x: false, y: false }).bounds
  expect([filled(0), filled(3)]).toEqual([cells(0, 2).bounds, cells(2, 2).bounds])
  const huge = Level.blank(400, 400)
  expect(paint(huge, Region.whole(huge), groundOf('ice'))).toEqual([])
})

test('what is a wall of sorts goes into one, and a fixture takes the place of ice', () => {
  const level = row('#il')
  for (const kind of ['doors', 'gates', 'levers', 'signs', 'shops']) {
    expect(newPlaceProblem(level, kind, at(0))).toBeNull()
    expect(textOf(edited(level, makeWay(level, kind, at(0))))).toBe('. i l')
  }
  expect(newPlaceProblem(level, 'plates', at(0))).toBe('(0, 0) is a wall')
  expect(textOf(edited(level, makeWay(level, 'plates', at(1))))).toBe('# . l')
  expect(makeWay(level, 'blocks', at(1))).toEqual([])
  expect(landingProblem(level, at(2))).toBe('a portal cannot lead to the lever on (2, 0)')
})

test('a block is duplicated onto ice, and a lever is not', () => {
  const level = row('bil.')
  const placeOfCopy = (kind) => atOnce(duplicates(level, kind, level[kind]))[0].x
  expect([placeOfCopy('blocks'), placeOfCopy('levers')]).toEqual([1, 3])
})

test('a patrol goes where the engine lets a monster step', () => {
  const passes = (text) => wayBetween(row(text), at(0), at(2)) !== null
  expect(['.i.', '.a.', '.p.', '.l.', '.b.', '.g.'].map(passes)).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ])
  expect(wayBetween(row('.a.'), at(2), at(0))).toBeNull()
  expect(cellsOfRoute(row('.a.'), at(0), 'ddaa')).toHaveLength(3)
  expect(cellsOfRoute(row(`${'.'.repeat(64)}p.`), at(0), 'd'.repeat(70))).toHaveLength(64)
})

test('arrows turn with the level', () => {
  const turned = (how) => atOnce(reorientLevel(row('a'), how)).arrows[0].direction
  expect(['flipX', 'flipY', 'rotateRight', 'rotateLeft'].map(turned).join('')).toBe('adsw')
})

test('a fixture that is dragged onto ice takes its place, and a hero stands on it', () => {
  const level = row('lihi')
  const ids = new Set([level.levers[0].id, level.heroes[0].id])
  const moved = edited(level, moveThings(level, ids, at(1)))
  expect([moved.levers, moved.heroes, moved.ice]).toMatchObject([[at(1)], [at(3)], [at(3)]])
})
