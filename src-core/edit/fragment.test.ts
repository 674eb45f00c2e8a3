import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Exit } from '../level/exit'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { Terrain } from '../level/terrain'
import { LIMITS } from '../limits'
import { Maze } from '../maze/maze'
import { Region } from '../maze/region'
import { arbitraryRegion } from '../maze/testing/regions'
import { atOnce } from '../work'
import { copyFragment, keepOnLevel } from './fragment'
import { clearRegion, moveFragment, pasteFragment } from './paste'
import { edited, levelWithProperties } from './testing/edits'

const ogre = new Monster(0, 0, 'Ogre', 7, new Map([['loot', '"key"']]))
const level = new Level(
  new Terrain(
    new Maze(5, 1, ['10111']),
    [ogre, new Monster(3, 0, 'Rat', 1)],
    Uint32Array.of(1, 2, 0, 0, 9),
  ),
  { heroes: [new Hero(0, 0, 'Ada', 9), new Hero(2, 0, 'Bo', 9)] },
)
const leftTwo = Region.whole({ width: 2, height: 1 })
const fragment = atOnce(copyFragment(level, leftTwo))
const places = (things) => things.map(({ name, x }) => `${name} ${x}`)

test('a move takes gold and things along, replaces what it lands on and leaves bare floor', () => {
  const moved = edited(level, atOnce(moveFragment(level, leftTwo, fragment, { x: 3, y: 0 })))
  expect(moved.maze.toString()).toBe('11110')
  expect([...moved.terrain.gold]).toEqual([0, 0, 0, 1, 2])
  expect(moved.monsters).toEqual([ogre.with({ x: 3 })])
  expect(moved.monsters[0].id).toBe(ogre.id)
  expect(places(moved.heroes)).toEqual(['Ada 3', 'Bo 2'])
})

test('a paste makes new things with the same properties, and leaves out what overhangs', () => {
  const pasted = edited(level, atOnce(pasteFragment(level, fragment, { x: 4, y: 0 })))
  expect(pasted.maze.toString()).toBe('10111')
  expect(places(pasted.monsters)).toEqual(['Ogre 0', 'Rat 3', 'Ogre 4'])
  expect(pasted.monsters[2].properties).toEqual(ogre.properties)
  expect(pasted.monsters[2].id).not.toBe(ogre.id)
})

test('the gaps in a shape are neither copied nor pasted over', () => {
  const ends = atOnce(
    copyFragment(
      level,
      Region.fromCells([
        { x: 2, y: 0 },
        { x: 4, y: 0 },
      ]),
    ),
  )
  expect(ends.level.maze.toString()).toBe('101')
  expect(ends.level.monsters).toEqual([])
  const pasted = edited(level, atOnce(pasteFragment(level, ends, { x: 1, y: 0 })))
  expect(pasted.maze.toString()).toBe('11111')
  expect(places(pasted.heroes)).toEqual(['Ada 0', 'Bo 2', 'Bo 1'])
})

test('clearing takes hidden gold too', () => {
  const cleared = edited(level, clearRegion(level, leftTwo))
  expect([...cleared.terrain.gold]).toEqual([0, 0, 0, 0, 9])
  expect(places([...cleared.monsters, ...cleared.heroes])).toEqual(['Rat 3', 'Bo 2'])
})

test('putting a region back where it was changes nothing', () => {
  fc.assert(
    fc.property(levelWithProperties, arbitraryRegion, (level, anywhere) => {
      const region = anywhere.within(level)
      fc.pre(!region.isEmpty)
      expect(
        atOnce(moveFragment(level, region, atOnce(copyFragment(level, region)), region.bounds)),
      ).toEqual([])
    }),
  )
})

test('a paste past the limit of things is refused', () => {
  const crowded = Level.blank(4, 1, {
    exits: Array.from({ length: LIMITS.things }, () => new Exit(0, 0)),
  })
  expect(() =>
    atOnce(pasteFragment(crowded, atOnce(copyFragment(crowded, leftTwo)), { x: 2, y: 0 })),
  ).toThrow('that would make 200,000 exits; the most is 100,000')
})

test('a fragment is kept on the level, or over all of it if it is the larger', () => {
  expect(keepOnLevel(level, fragment, { x: 9, y: -4 })).toEqual({ x: 3, y: 0 })
  expect(keepOnLevel(Level.blank(1, 1), fragment, { x: -9, y: 0 })).toEqual({ x: -1, y: 0 })
})
