import { expect, test } from 'vitest'
import { jsonToTyped, typedToJson, typedValueProblem } from './property-text'

test.each([
  ['rusty key', '"rusty key"'],
  ['', '""'],
  ['12345678901234567890', '12345678901234567890'],
  ['"12"', '"12"'],
  ['true', 'true'],
  ['[1, 2]', '[1, 2]'],
  ['"two\\nlines"', '"two\\nlines"'],
  ['"[not a list"', '"[not a list"'],
])('%j is kept as %s and shown again as typed', (typed, json) => {
  expect(typedToJson('level', typed)).toBe(json)
  expect(jsonToTyped('level', json)).toBe(typed)
})

test('an unfinished list is an error, not a string', () => {
  expect(typedValueProblem('level', '[1, 2')).toEqual(expect.any(String))
  expect(typedValueProblem('level', "it's fine")).toBeNull()
})
