import { expect, test } from 'vitest'
import { parseNumber } from './parse-number'

test.each([
  [' 12 ', 12],
  ['1,000,000', 1_000_000],
  ['10\u00a0000', 10_000],
  ['１２', 12],
  ['1.000', NaN],
  ['1,5', NaN],
  ['0x10', NaN],
  ['', NaN],
])('the whole number %j is %d', (text, value) => {
  expect(parseNumber(text, { fractions: false })).toBe(value)
})

test.each(['0.25', '0,25', '.25'])('the fraction %j is a quarter', (text) => {
  expect(parseNumber(text, { fractions: true })).toBe(0.25)
})
