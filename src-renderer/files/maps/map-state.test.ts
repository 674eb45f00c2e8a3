import { expect, test } from 'vitest'
import { Level } from '#core/level/level'
import { objectsNow } from './map-state'

const levelOf = (ids) => Object.assign(Level.blank(1, 1), { monsters: ids.map((id) => ({ id })) })
const objects = [0, 1].map((index) => ({ list: 'monsters', indexes: [index] }))

test.each([
  ['one is deleted', [2], [-1, 0]],
  ['one is deleted and another is added', [2, 3], [-1, 0]],
  ['the tab was recovered, and has other ids', [8, 9], [0, 1]],
])("a map's objects follow their things when %s", (_, ids, expected) => {
  const now = objectsNow({ level: levelOf(ids) }, { level: levelOf([1, 2]), objects })
  expect(now.flatMap(({ indexes }) => indexes)).toEqual(expected)
})
