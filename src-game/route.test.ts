import { Level } from '#core/level/level'
import { makeThing } from '#core/level/things'
import { sketch } from '#core/simulation/testing/levels'
import { expect, test } from 'vitest'
import { Attempt } from './attempt'
import { routeTo } from './route'

const THINGS = {
  '~': ['ice'],
  B: ['blocks'],
  '<': ['arrows', { direction: 'a' }],
  _: ['plates', { sends: 'a' }],
  h: ['plates', { sends: 'a', hidden: true }],
  L: ['levers'],
  O: ['pits'],
}

/** The moves of a tap on the cell (x, y). */
function tap(rows, x, y) {
  const bare = sketch(rows.map((row) => row.replace(/[^@#]/g, '.')))
  const lists = {}
  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const [kind, fields] = THINGS[symbol] ?? []
      if (kind) (lists[kind] ??= []).push(makeThing(kind, { x, y, ...fields }))
    }),
  )
  const attempt = new Attempt(new Level(bare.terrain, { ...bare, ...lists }), 0)
  return routeTo(attempt, { x, y }, false)
    .map(({ move }) => move)
    .join('')
}

test.each([
  ['slides to where the ice ends', ['@~~~..'], 5, 0, 'dd'],
  ['comes back to a cell that a slide passes by', ['@~~~.', '##...'], 2, 1, 'dsaa'],
  ['slides over ice that it cannot stop on', ['@~~~.'], 2, 0, 'd'],
  ['takes no slide toward a cell that it cannot reach', ['@~~~.', '#####', '###.#'], 3, 2, ''],
  ['goes around an arrow that is against it', ['@<.', '...'], 2, 0, 'sddw'],
  ['goes around a block', ['@B..', '....'], 2, 0, 'sddw'],
  ['pushes no block that was not tapped', ['@B..'], 3, 0, ''],
  ['pushes the block that was', ['@B..'], 1, 0, 'd'],
  ['goes around a plate and a pit', ['@_O.', '....'], 3, 0, 'sdddw'],
  ['knows nothing of a hidden plate', ['@h.', '...'], 2, 0, 'dd'],
  ['pulls the lever that was tapped', ['@..L'], 3, 0, 'ddd'],
])('a tap %s', (_, rows, x, y, moves) => {
  expect(tap(rows, x, y)).toBe(moves)
})
