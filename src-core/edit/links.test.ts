import { expect, test } from 'vitest'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { Door, Portal } from '../level/things'
import { Region } from '../maze/region'
import { atOnce } from '../work'
import { copyFragment, renewFragment, wholeFragment } from './fragment'
import { copyThings, pasteThings } from './loose-things'
import { duplicates } from './new-things'
import { paint } from './paint'
import { clearRegion, moveFragment, pasteFragment } from './paste'
import { cellsOfRoute, routeThrough, wayBetween } from './patrol'
import { moveThings, placeProblem, removeThings } from './place'
import { reframe } from './reframe'
import { reorientLevel } from './reorient'
import { edited } from './testing/edits'

const at = (x, y = 0) => ({ x, y })
const cells = (x, width = 1) => Region.fromRect({ x, y: 0, width, height: 1 })
const portal = (from, to) => Portal.from({ ...at(from), to: at(to) })
const links = ({ portals }) => portals.map(({ x, to }) => `${x}>${to.x}`).join(' ')

/** Stairs join 0 and 4, and a portal leads from 2 to 5. */
const level = Level.blank(9, 1, { portals: [portal(0, 4), portal(4, 0), portal(2, 5)] })
const firstEnd = new Set([level.portals[0].id])
const wall = atOnce(copyFragment(edited(level, paint(level, cells(8), { type: 'wall' })), cells(8)))

test.each([
  ['dragging one end', () => moveThings(level, firstEnd, at(1)), '1>4 4>1 2>5'],
  ['deleting one end', () => removeThings(level, firstEnd), '2>5'],
  ['clearing one end', () => clearRegion(level, cells(4, 2)), '2>5'],
  ['pasting a wall on a target', () => atOnce(pasteFragment(level, wall, at(5))), '0>4 4>0'],
  [
    'pasting a copy',
    () => atOnce(pasteFragment(level, atOnce(copyFragment(level, cells(2))), at(8))),
    '0>4 4>0 2>5 8>5',
  ],
  [
    'moving the targets',
    () => atOnce(moveFragment(level, cells(4, 2), atOnce(copyFragment(level, cells(4, 2))), at(7))),
    '0>7 7>0 2>8',
  ],
])('%s leaves sound links', (_, changes, expected) => {
  expect(links(edited(level, changes()))).toBe(expected)
})

test('stairs that are cut and pasted are joined again', () => {
  const fragment = atOnce(copyThings(level, [level.portals[0]]))
  const cut = edited(level, removeThings(level, firstEnd, 'cut'))
  expect(
    links(edited(cut, atOnce(pasteThings(cut, atOnce(renewFragment(fragment, cut)), at(7))))),
  ).toBe('4>7 2>5 7>4')
})

test('both ends of the stairs duplicate as new stairs', () => {
  expect(links({ portals: atOnce(duplicates(level, 'portals', level.portals.slice(0, 2))) })).toBe(
    '1>3 3>1',
  )
})

test('walls flow around a target, and a door is refused there', () => {
  const walled = edited(level, paint(level, Region.whole(level), { type: 'wall' }))
  expect(walled.maze.toString()).toBe('101011000')
  expect(placeProblem(level, 'doors', at(5))).toBe(
    'a portal leads to (5, 0), so it can have no door',
  )
  const locked = Level.blank(1, 1, { doors: [Door.from(at(0))] })
  expect(placeProblem(locked, 'monsters', at(0))).toMatch(/^\(0, 0\) already has a door; /)
  expect(placeProblem(locked, 'exits', at(0))).toBeNull()
})

test('cropping shifts targets, and takes the portals that lose theirs', () => {
  expect(links(atOnce(reframe(level, { x: 1, y: 0, width: 6, height: 1 })))).toBe('1>4')
})

test('targets, patrols and floors turn with the level', () => {
  const tower = Level.blank(4, 2, {
    portals: [portal(0, 3)],
    floors: [{ name: 'Hall', x: 1, y: 0, width: 3, height: 1 }],
  })
  tower.monsters = [Monster.from({ ...at(1), movement: 'patrol', route: 'ds.wa' })]
  const turned = atOnce(reorientLevel(tower, 'rotateRight'))
  expect(turned.portals[0]).toMatchObject({ x: 1, y: 0, to: at(1, 3) })
  expect(turned.monsters[0].route).toBe('sa.dw')
  expect(turned.floors).toEqual([{ name: 'Hall', x: 1, y: 1, width: 1, height: 3 }])
})

test('a paste brings its types, beside a namesake, and the ranges that it needs', () => {
  const ogre = (picture) => ({ name: 'Ogre', list: 'monsters', picture, values: {} })
  const source = Level.blank(1, 1, { types: [ogre('ogre')], rules: { ranges: 'wide' } })
  source.monsters = [Monster.from({ ...at(0), damage: 60, type: 'Ogre' })]
  const target = Level.blank(1, 1, { types: [ogre('bat')] })
  const pasted = edited(target, atOnce(pasteFragment(target, wholeFragment(source), at(0))))
  expect(pasted.types).toEqual([ogre('bat'), { ...ogre('ogre'), name: 'Ogre 2' }])
  expect(pasted.monsters[0]).toMatchObject({ type: 'Ogre 2', damage: 60 })
  expect(pasted.rules.ranges).toBe('wide')
})

test('a patrol goes around what blocks it, and comes back unless it is a round', () => {
  const room = Level.blank(3, 2, { doors: [Door.from(at(1))] })
  const way = [at(0), ...wayBetween(room, at(0), at(2))]
  expect(routeThrough(way)).toBe('sddwsaaw')
  expect(routeThrough([at(0), at(1), at(1, 1), at(0, 1), at(0)])).toBe('dsaw')
  expect(cellsOfRoute(room, at(0), 'S.d dwww')).toEqual(way)
  expect(wayBetween(room, at(0), at(1))).toBeNull()
})
