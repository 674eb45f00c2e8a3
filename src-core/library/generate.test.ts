import { expect, test } from 'vitest'
import { writeLevel } from '../formats/index'
import { generate } from './generate'

test('the difficulty none populates a level, and fits nothing', () => {
  const bytesOf = (options) => writeLevel(generate('wilson', 11, 11, { seed: 1, ...options })).bytes
  expect(bytesOf({ difficulty: 'none' })).toEqual(bytesOf({ populate: true }))
  expect(() => generate('dungeon', 31, 21, { difficulty: 'none' })).toThrow('difficulty')
})
