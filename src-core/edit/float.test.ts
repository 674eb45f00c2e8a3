import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { levelProblem } from '../level/validity'
import { Region } from '../maze/region'
import { arbitraryPosition, arbitraryRegion } from '../maze/testing/regions'
import { atOnce } from '../work'
import { layFloat, liftRegion, turnFloat } from './float'
import { History } from './history'
import { levelWithProperties, snapshot } from './testing/edits'

function lay(history, float) {
  const { laid, changes } = atOnce(layFloat(history.level, float))
  history.apply(changes)
  return laid
}

test('a 7 × 4 room that is rotated four times gives back what it covered on the way', () => {
  const level = Level.blank(11, 10, { heroes: [new Hero(2, 3, 'Ada', 9)] })
  level.monsters = [new Monster(4, 2, 'Ogre', 7)]
  level.terrain.gold[level.maze.indexOf(5, 7)] = 12
  level.maze.cells[level.maze.indexOf(5, 8)] = 0
  const before = snapshot(level)
  const history = new History(level)
  const room = Region.fromRect({ x: 2, y: 3, width: 7, height: 4 })
  const turn = (float) => lay(history, atOnce(turnFloat(level, float, 'rotateRight')))

  const once = turn(atOnce(liftRegion(level, room)))
  expect(once.covered).toMatchObject({ monsters: 1, gold: 12, walls: 1, heroes: 0 })
  expect(level.monsters).toEqual([])
  expect(turn(turn(turn(once))).region).toEqual(room)
  expect(snapshot(level)).toEqual(before)
})

test('wherever a float has been, and however turned, back home it leaves the level as it was', () => {
  const stops = fc.array(arbitraryPosition, { minLength: 4, maxLength: 4 })
  fc.assert(
    fc.property(levelWithProperties, arbitraryRegion, stops, (original, anywhere, stops) => {
      const level = original.clone()
      const region = anywhere.within(level)
      const { width, height } = region.bounds
      fc.pre(!region.isEmpty && height <= level.width && width <= level.height)
      const history = new History(level)
      let float = atOnce(liftRegion(level, region))
      for (const corner of stops) {
        float = lay(history, { ...atOnce(turnFloat(level, float, 'rotateLeft')), corner })
        expect(levelProblem(level)).toBeNull()
      }
      lay(history, { ...float, corner: region.bounds })
      expect(snapshot(level)).toEqual(snapshot(original))
    }),
  )
})

test('four rotations at the edge of the level bring a selection home', () => {
  const history = new History(Level.blank(9, 9))
  const start = Region.fromRect({ x: 0, y: 0, width: 7, height: 2 })
  let float = atOnce(liftRegion(history.level, start))
  for (let turn = 0; turn < 4; turn++) {
    float = lay(history, atOnce(turnFloat(history.level, float, 'rotateRight')))
  }
  expect(float.region).toEqual(start)
})

test('a rotation that cannot fit is refused', () => {
  const level = Level.blank(3, 2)
  const row = atOnce(liftRegion(level, Region.whole({ width: 3, height: 1 })))
  expect(() => atOnce(turnFloat(level, row, 'rotateLeft'))).toThrow(
    'would be 1 × 3, and the level is 3 × 2',
  )
})
