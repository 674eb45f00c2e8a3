import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Level, THING_KINDS } from '../level/level'
import { arbitraryRect } from '../maze/testing/regions'
import { atOnce } from '../work'
import { anchoredFrame, lossesOutside, reframe } from './reframe'
import { levelWithProperties, snapshot } from './testing/edits'

const resize = (level, size, anchor, fill) =>
  atOnce(reframe(level, anchoredFrame(level, size, anchor), fill))

test.each([
  [{ x: 0, y: 0 }, ['100', '000', '000']],
  [{ x: 0.5, y: 0.5 }, ['000', '010', '000']],
  [{ x: 1, y: 0.5 }, ['000', '001', '000']],
])('the level stays at the anchor %j', (anchor, rows) => {
  expect(resize(Level.blank(1, 1), { width: 3, height: 3 }, anchor, 'wall').maze.rows()).toEqual(
    rows,
  )
})

test('growing and shrinking back at one anchor gives the same level', () => {
  const share = fc.constantFrom(0, 0.5, 1)
  fc.assert(
    fc.property(levelWithProperties, share, share, fc.nat(5), (level, x, y, extra) => {
      const grown = resize(
        level,
        { width: level.width + extra, height: level.height + 3 },
        { x, y },
      )
      expect(snapshot(resize(grown, level, { x, y }))).toEqual(snapshot(level))
    }),
  )
})

test('the losses told beforehand are what a resize cuts off', () => {
  const tally = (level) => ({
    walls: level.maze.cells.filter((cell) => !cell).length,
    gold: level.terrain.gold.reduce((sum, amount) => sum + amount, 0),
    ...Object.fromEntries(THING_KINDS.map((kind) => [kind, level[kind].length])),
  })
  fc.assert(
    fc.property(levelWithProperties, arbitraryRect, (level, frame) => {
      const [before, after] = [tally(level), tally(atOnce(reframe(level, frame)))]
      const lost = Object.entries(before).map(([key, count]) => [key, count - after[key]])
      expect(lossesOutside(level, frame)).toEqual(Object.fromEntries(lost))
    }),
  )
})
