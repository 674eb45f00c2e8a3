import { KINDS } from '#core/mechanics/kinds'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listTextProblem, listToText, textToList } from './list-text'

const [{ prices }, { keys }] = [KINDS.shops.fields, KINDS.heroes.fields]

test.each(['10, 20, 400', '10 20 400', '10,20; 400,', ' １０、20 400'])(
  '%s is three prices',
  (text) => {
    expect(listTextProblem(prices, text)).toBeNull()
    expect(textToList(prices, text)).toEqual([10, 20, 400])
  },
)

test.each([
  ['5, 1,500', 'write 1500, or 1, 500'],
  ['1 000', 'one number or two'],
  ['１，５００', 'write 1500, or 1, 500'],
  ['1\u202f000', 'one number or two'],
  ['10, ten', '"ten" is no number'],
  ['2.5', 'whole number'],
  ['-1', 'it must be'],
])('the prices %s are refused', (text, cause) => {
  expect(listTextProblem(prices, text)).toContain(cause)
})

test('any keys read back as they were', () => {
  const key = fc.string({ unit: fc.constantFrom(...'a, "'), minLength: 1 })
  fc.assert(
    fc.property(
      fc.array(key),
      (list) => void expect(textToList(keys, listToText(list))).toEqual(list),
    ),
  )
})
