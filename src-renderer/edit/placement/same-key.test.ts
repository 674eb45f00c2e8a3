import { expect, test } from 'vitest'
import { Level } from '#core/level/level'
import { makeThing } from '#core/level/things'
import { withKeys } from './same-key'

test('a key goes with the shops that sell it and the pits that it crosses', () => {
  const keyed = (kind, x, key) => makeThing(kind, { x, y: 0, key })
  const level = Level.blank(5, 1, {
    items: [keyed('items', 0, 'boat'), keyed('items', 1, 'red')],
    shops: [keyed('shops', 2, 'boat')],
    pits: [keyed('pits', 3, 'boat'), keyed('pits', 4, '')],
  })
  expect(withKeys(level, [level.items[0]]).map(({ x }) => x)).toEqual([0, 2, 3])
})
