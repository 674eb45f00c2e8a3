import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Exit } from '../../level/exit'
import { Level } from '../../level/level'
import { levelToData } from '../../level/level-data'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { isReservedKey, propertyValueProblem, readLevel, writeLevel } from '../index'
import { awkwardName, awkwardProperties } from '../testing/awkward'
import { fixture, written } from '../testing/examples'
import { levelJsonSchema } from './schema'

const VAULT = fixture('version-1.mazewright').toString()
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)

test('a file of version 1 opens, and keeps its bytes', () => {
  const { level, format, warnings } = readLevel(VAULT)
  expect([format, warnings]).toEqual(['level', []])
  expect(level.terrain.goldAt(2, 0)).toBe(5)
  expect(level.heroes[1]).toMatchObject({ name: 'Zoë', behavior: 'cautious', noise: 0.25 })
  expect(level.properties.get('steamId')).toBe('76561198000000001234')
  expect(level.exits[0].properties.get('__proto__')).toBe('{ "to": "cellar" }')
  expect(written(level)).toBe(VAULT)
})

test('a whole number of gold may be spelled with a fraction of zero', () => {
  const withGold = (row) => VAULT.replace(/"gold": \[\s*\[.*?\]/, `"gold": [${row}`)
  expect([...readLevel(withGold('[1.0, 0.00, 50.0]')).level.terrain.gold.subarray(0, 3)]).toEqual([
    1, 0, 50,
  ])
  expect(() => readLevel(withGold('[1.05]'))).toThrow('gold[0][0] is 1.05')
})

test('any level is the same after saving and opening', () => {
  const levels = arbitraryLevel({ name: awkwardName, properties: awkwardProperties })
  fc.assert(
    fc.property(levels, (level) => {
      expect(levelToData(readLevel(writeLevel(level).bytes).level)).toEqual(levelToData(level))
    }),
  )
})

test('all but the grid has a default, and the name is the file’s', () => {
  const text = '{"cells":["10"],"height":1,"width":2,"version":1,"format":"mazewright-level"}'
  const { level } = readLevel(text, { fileName: 'maps/old.cellar.mazewright' })
  expect(level).toMatchObject({ name: 'old.cellar', heroes: [], rules: { maxTurns: 1000 } })
})

test('spacing does not change what is saved', () => {
  const respaced = VAULT.replace('{ "uses": 1.50 }', '{\r\n\t"uses"\u00a0:1.50}')
  expect(written(readLevel(respaced).level)).toBe(VAULT)
})

test.each([
  ['"damage": 7', '"damage": 12', 'line 18: monsters[0].damage is 12; it must be 1 to 10'],
  ['"damage": 7', '"damage": "7"', 'damage is "7"; it must be a whole number, 1 to 10'],
  ['"health": 20, ', '', 'line 21: heroes[0].health is missing'],
  ['"version": 1', '"version": 4', 'update Mazewright'],
  ['"width": 4', '"width": 1000000000', 'line 5: width is 1000000000; it must be 1 to 4,096'],
  ['"1001"', '"101"', 'line 9: cells[1] has 3 cells; the width is 4'],
  ['"1001"', '"1021"', 'line 9: cells[1] has "2" at character 3'],
  ['[0, 0, 5]', '[0, -1]', 'line 13: gold[0][1] is -1; it must be 0 to 1,000,000'],
  ['[0, 0, 5]', '[0, 0, 5, 0, 1]', 'gold[0] has too many numbers; the width is 4'],
  ['"x": 1, "y": 0', '"x": 1, "y": 1', 'line 18: monsters[0]: Ogre is at (1, 1), a wall'],
  ['"dddss"', '"ddx"', 'heroes[0].script is "ddx"; it must be made of w, a, s, d'],
  ['"any"', '"far"', 'rules.wander is "far"; it must be one of open, any'],
  ['"7": null', '"7": null,', 'line 30: found "}" where JSON needs a key in double quotes'],
  ['"7": null', '"width": 4', 'line 29: the key "width" is there twice'],
  ['"7": null', `"7": ${nested(64)}`, 'line 29: the nesting is too deep; the most is 64'],
  ['{', 'My level\n{', 'line 1: found "My" where JSON needs a value'],
])('%s as %s is refused', (good, bad, message) => {
  expect(() => readLevel(VAULT.replace(good, bad))).toThrow(message)
})

test('a misspelled rule is reported', () => {
  const { warnings } = readLevel(VAULT.replace('maxTurns', 'maxturns'))
  expect(warnings[0].message).toContain('skipped "maxturns" in rules')
})

describe('custom properties', () => {
  test('a key is reserved only where the file uses it', () => {
    expect(isReservedKey('monsters', 'damage')).toBe(true)
    expect(isReservedKey('exits', 'damage')).toBe(false)
    expect(isReservedKey('level', 'constructor')).toBe(false)
  })

  test('the deepest value that is allowed opens again, and a deeper one is not saved', () => {
    const withValue = (json) =>
      Level.blank(1, 1, { exits: [new Exit(0, 0, new Map([['k', json]]))] })
    expect(propertyValueProblem('exits', nested(61))).toBeNull()
    expect(readLevel(written(withValue(nested(61)))).level.exits).toHaveLength(1)
    expect(() => writeLevel(withValue(nested(62)))).toThrow('the most is 64')
  })

  test('a value is valid just when JSON.parse takes it', () => {
    const parses = (text) => {
      try {
        return JSON.parse(text) !== undefined
      } catch {
        return false
      }
    }
    const token = fc.constantFrom(...'[]{},:"\\-.e01 ', '"a"', 'null', '\\u00e9')
    fc.assert(
      fc.property(fc.oneof(fc.json(), fc.string({ unit: token, maxLength: 7 })), (text) => {
        expect(propertyValueProblem('level', text) === null).toBe(parses(text))
      }),
      { numRuns: 5000 },
    )
  })
})

test('the published JSON Schema is current (vitest -u renews it)', async () => {
  const schema = `${JSON.stringify(levelJsonSchema(), null, 2)}\n`
  await expect(schema).toMatchFileSnapshot('../../../resources/level.schema.json')
})
