import fc from 'fast-check'
import { expect, test } from 'vitest'
import { damaged } from '../testing/damage'
import { tidyJson } from './json-syntax'
import { JsonValue } from './json-value'

const plain = (value) =>
  value.isList
    ? Array.from(value.items(), plain)
    : value.isObject
      ? Object.fromEntries([...value.entries].map(([key, item]) => [key, plain(item)]))
      : value.scalar

const ROW = Array.from({ length: 40 }, (_, at) => at * 7).join(', ')
const TILES =
  '{ "px": [0,16], "f": 1, "a": 0.5 },\n\t{"px":[-8,0]},{"px":[8,8]},{},{"px":7},{"px":1}'
const SAMPLE = `{"t": [${TILES}], "a": [${ROW}],${' '.repeat(70)}"b": "${ROW}", "c": [-${ROW}.5, {"d": "${'01'.repeat(40)}"}]}`
const attempt = (read) => {
  try {
    return read()
  } catch (error) {
    return /twice/.test(error.message) ? 'twice' : 'refused'
  }
}

test('takes and refuses what JSON.parse does, runs of numbers and tiles too', () => {
  expect(plain(JsonValue.parse(SAMPLE))).toEqual(JSON.parse(SAMPLE))
  fc.assert(
    fc.property(damaged(SAMPLE), (text) => {
      fc.pre(!text.includes('\xa0'))
      const ours = attempt(() => plain(JsonValue.parse(text)))
      if (ours !== 'twice') expect(ours).toEqual(attempt(() => JSON.parse(text)))
    }),
    { numRuns: 500 },
  )
})

test.each([
  [`{"a": [${ROW}],\n"b" 1}`, 'line 2: found "1" where JSON needs a colon'],
  [`{"a": ${ROW}, "b": 1}`, 'line 1: found "'],
  ['{\nname: 1}', 'line 2: found "name" where JSON needs a key in double quotes'],
  ['{\n"a": "open\n}', 'line 2: the text "open" has no closing "'],
  ['{"a": [1,\n2\n\n', 'line 2: the JSON ends where a comma or ] was expected'],
])('a fault has its line and cause: %#', (text, message) => {
  expect(() => JsonValue.parse(text)).toThrow(message)
})

test('no-break spaces between values are spaces, and long integers keep their digits', () => {
  const { source } = JsonValue.parse('{\u00a0"a\u00a0":\u00a012345678901234567890}')
  expect(tidyJson(source)).toBe('{ "a\u00a0": 12345678901234567890 }')
})
