import { expect, test } from 'vitest'
import { readLevel } from '../read-level'
import { carryOver } from './carry-over'

const object = (id, type, x, property = '', value = 0) =>
  `<object id="${id}" type="${type}" x="${8 * x + 4}" y="4"><properties><property name="${property}" type="int" value="${value}"/></properties></object>`
const ogre = (id, x, damage) => object(id, 'Monster', x, 'damage', damage)
const coins = (x, amount) => object(9, 'Gold', x, 'amount', amount)
const read = (objects, walls = '0,0,0,0,0,0') =>
  readLevel(
    `<map width="6" height="1" tilewidth="8" tileheight="8"><layer name="Walls"><data encoding="csv">${walls}</data></layer><objectgroup>${objects}</objectgroup></map>`,
  )

const before = read(ogre(1, 0, 5) + ogre(2, 1, 6) + coins(2, 3))
const harder = { change: 'number', list: 'monsters', index: 1, key: 'damage', from: 6, to: 9 }
const moved = {
  change: 'place',
  list: 'monsters',
  index: 1,
  from: { x: 1, y: 0 },
  to: { x: 4, y: 0 },
}
const richer = { change: 'gold', at: { x: 2, y: 0 }, from: 3, to: 4 }

test('an edit follows its object to another place in the list and in the map', () => {
  expect(carryOver(before, read(ogre(2, 3, 6) + coins(5, 3)), [harder, richer])).toEqual({
    tweaks: [
      { ...harder, index: 0 },
      { ...richer, at: { x: 5, y: 0 } },
    ],
    refused: [],
  })
})

test('what the map already has is no edit', () => {
  const after = read(ogre(2, 4, 9) + coins(2, 4))
  expect(carryOver(before, after, [harder, moved, richer])).toEqual({ tweaks: [], refused: [] })
})

test.each([
  [read(ogre(2, 1, 7)), harder, 'the map has changed it too'],
  [read(ogre(1, 1, 6)), harder, 'the map no longer has it'],
  [read(ogre(2, 1, 6), '0,0,0,0,1,0'), moved, expect.stringMatching(/wall|closed/)],
])('a clash is refused: %#', (after, edit, reason) => {
  expect(carryOver(before, after, [edit])).toMatchObject({ tweaks: [], refused: [{ reason }] })
})
