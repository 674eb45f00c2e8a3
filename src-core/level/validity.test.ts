import { expect, test } from 'vitest'
import { readLevel } from '../formats/index'
import { Hero } from './hero'

test.each(['exits', 'ice', 'blocks'])(
  'one of the %s outside the level gets its line and cause',
  (kind) => {
    const header = { format: 'mazewright-level', version: 3, width: 2, height: 1, cells: ['11'] }
    expect(() => readLevel(JSON.stringify({ ...header, [kind]: [{ x: 9, y: 0 }] }))).toThrow(
      new RegExp(
        `line 1: ${kind}\\[0\\]: .* is at \\(9, 0\\), outside the level; x must be 0 to 1`,
      ),
    )
  },
)

test.each([
  [{ name: 5 }, "a hero's name must be text"],
  [{ name: null }, "a hero's name must be text"],
  [{ script: ['d'] }, "Hero1's script must be text"],
  [{ noise: '0.5' }, "Hero1's noise must be a number"],
  [{ keys: [1] }, "one of Hero1's keys must be text"],
])('a hero with %j, which no file could hold, is refused', (fields, message) => {
  expect(() => Hero.from({ x: 0, y: 0, ...fields })).toThrow(new RangeError(message))
})
