import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Terrain } from '../level/terrain'
import { Maze } from '../maze/maze'
import { Region } from '../maze/region'
import { arbitraryRegion } from '../maze/testing/regions'
import { atOnce } from '../work'
import { copyFragment } from './fragment'
import { reorientFragment, reorientLevel } from './reorient'
import { levelWithProperties, snapshot } from './testing/edits'

const level = new Level(new Terrain(new Maze(3, 2, ['111', '001'])), {
  heroes: [new Hero(0, 0, 'Ada', 9, { script: 'dD .s' })],
})

test.each([
  ['flipX', ['111', '100'], { x: 2, y: 0, script: 'aA .s' }],
  ['flipY', ['001', '111'], { x: 0, y: 1, script: 'dD .w' }],
  ['rotateRight', ['01', '01', '11'], { x: 1, y: 0, script: 'sS .a' }],
  ['rotateLeft', ['11', '10', '10'], { x: 0, y: 2, script: 'wW .d' }],
])('%s turns the cells, the things and their scripts', (how, rows, hero) => {
  const turned = atOnce(reorientLevel(level, how))
  expect(turned.maze.rows()).toEqual(rows)
  expect(turned.heroes[0]).toMatchObject(hero)
})

test.each([
  'flipX flipX',
  'flipY flipY',
  'rotateLeft rotateRight',
  'rotateRight rotateRight rotateRight rotateRight',
  'flipX flipY rotateLeft rotateLeft',
  'flipX rotateRight flipY rotateLeft',
])('%s is the identity', (steps) => {
  fc.assert(
    fc.property(levelWithProperties, arbitraryRegion, (level, anywhere) => {
      const region = anywhere.within(level)
      const before = atOnce(copyFragment(level, region.isEmpty ? Region.whole(level) : region))
      const after = steps
        .split(' ')
        .reduce((turned, how) => atOnce(reorientFragment(turned, how)), before)
      expect(snapshot(after.level)).toEqual(snapshot(before.level))
      expect(after.shape).toEqual(before.shape)
    }),
  )
})
