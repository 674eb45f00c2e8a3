import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { gameOf, nameOfEntry } from '../../game/game'
import { Level } from '../../level/level'
import { LIMITS } from '../../limits'
import { wholeGame } from '../../testing/whole-game'
import { readGame, readGameFile, readLevel, readLevels, writeGame } from '../index'
import { fixture, written } from '../testing/examples'
import { gameJsonSchema } from './schema'

const FILE = fixture('game-1.mazegame').toString()
const textOf = (game) => new TextDecoder().decode(writeGame(game))
const contents = ({ levels, ...details }) => ({
  ...details,
  levels: levels.map(({ level, intro }) => [written(level), intro]),
})

test('a game opens whole, with its types and look in each level that has none of its own', () => {
  const { game, warnings } = readGame(FILE)
  expect(warnings).toEqual([])
  expect(game).toMatchObject({
    title: 'Three Rooms',
    intro: 'The lamp is going out.\nFind the "way" up.',
    carry: ['health', 'attack', 'keys'],
    words: { continue: 'Weiter' },
  })
  expect(
    game.levels.map(({ level, intro }) => [intro, level.look.theme, level.types[0].values.damage]),
  ).toEqual([
    ['Take the sword.', 'cave', 3],
    ['', 'cave', 3],
    ['', 'forest', 9],
  ])
  expect(game.levels[0].level.properties.size).toBe(0)
  expect(contents(readGame(textOf(game)).game)).toEqual(contents(game))
})

test('what levels share is written once, and each comes back as it was', () => {
  const plain = Level.blank(2, 2, { properties: new Map([['intro', '7']]) })
  for (const [levels, copies] of [
    [[wholeGame(), wholeGame(), wholeGame()], 1],
    [[wholeGame(), plain, wholeGame()], 2],
  ]) {
    const game = gameOf(levels)
    const text = textOf(game)
    expect(text.split('"types"').length - 1).toBe(copies)
    expect(contents(readGame(text).game)).toEqual(contents(game))
  }
})

test("keys that are the user's own are kept", () => {
  const { game, warnings } = readGame(FILE.replace('"author"', '"build": [1, 2], "author"'))
  expect(warnings[0].message).toContain('"build"')
  expect(JSON.parse(textOf(game)).build).toEqual([1, 2])
})

test('one level is read by name or number, and all in turn', () => {
  expect(readLevel(FILE, { level: 'hall' }).level.types).toHaveLength(1)
  expect(readLevel(FILE, { level: 3 })).toMatchObject({ format: 'game', warnings: [] })
  expect(readLevel(FILE).warnings[0].message).toContain('3 levels')
  expect([...readLevels(FILE)].map(({ label }) => label)).toEqual(['Cellar', 'Hall', 'Garden'])
})

describe('a damaged level', () => {
  const HALL = '"name": "Hall",'
  test.each([
    ['a value', FILE.replace('"damage": 3, "health": 4 }]', '"damage": "x" }]'), 37, 'damage'],
    ['a comma', FILE.replace(HALL, '"name": "Hall"'), 34, 'a comma'],
    ['a quote', FILE.replace('["1111"]', '["1111]'), 36, 'no closing'],
    ['a bracket', FILE.replace('["1111"]', '["1111"'), 37, 'JSON needs'],
    ['an early end', FILE.replace('["1111"],', '["1111"]},'), 36, 'nothing more'],
    ['its brace', FILE.replace(/\{(\s+"format[^{]+"Hall")/, '$1'), 31, 'JSON needs'],
    ['its mark', FILE.replace(/level"(,\s+"version": 2,\s+"name": "Hall")/, '$1'), 31, 'closing'],
  ])('with a fault in %s names its line, and costs no other', (_, text, line, cause) => {
    expect(() => readGame(text, 'a.mazegame')).toThrow(
      new RegExp(`^a.mazegame: level 2, "Hall": line ${line}: .*${cause}`),
    )
    expect(readLevel(text, { level: 'Garden' }).level.width).toBe(3)
    const { game } = readGameFile(text)
    expect(game.levels.map(({ level }) => level?.name)).toEqual(['Cellar', undefined, 'Garden'])
    expect(text).toContain(game.levels[1].text)
    for (const levels of [game.levels, [0, 2, 1].map((at) => game.levels[at])]) {
      const saved = readGameFile(textOf({ ...game, levels })).game
      expect(saved.levels.map((entry) => entry.text ?? nameOfEntry(entry))).toEqual(
        levels.map((entry) => entry.text ?? nameOfEntry(entry)),
      )
    }
  })

  test('in a file that is cut short leaves those before it', () => {
    const { game } = readGameFile(FILE.slice(0, FILE.indexOf('["111"]')))
    expect(game.levels.map(({ level }) => level?.name)).toEqual(['Cellar', 'Hall', undefined])
  })

  test('costs no other, whichever character is lost, also on one line', () => {
    for (const text of [FILE, JSON.stringify(JSON.parse(FILE))]) {
      const from = text.lastIndexOf('"version"', text.indexOf('"Hall"'))
      const to = text.lastIndexOf('}', text.indexOf('"Garden"'))
      fc.assert(
        fc.property(fc.integer({ min: from, max: to }), (at) => {
          const { levels } = readGameFile(text.slice(0, at) + text.slice(at + 1)).game
          expect([levels[0].level?.name, levels.at(-1).level?.name]).toEqual(['Cellar', 'Garden'])
        }),
        { numRuns: 300 },
      )
    }
  })
})

test.each([
  ['"version": 1', '"version": 2', 'line 3: the file is version 2'],
  ['"keys"]', '"luck"]', 'line 8: carry[2] is "luck"; it must be one of health,'],
  ['"Weiter"', '3', 'line 10: words.continue is 3'],
  ['"Daylight."', `"${'a'.repeat(LIMITS.storyLength + 1)}"`, 'at most 10,000 characters'],
  ['"Daylight.",', '"Daylight."', 'line 8: found'],
  ['"levels": [', `"levels": [${'{},'.repeat(LIMITS.levels)}`, 'too many levels'],
])('a fault outside the levels is named: %s', (good, bad, message) => {
  expect(() => readGameFile(FILE.replace(good, bad))).toThrow(message)
})

test('the published JSON Schema is current (vitest -u renews it)', async () => {
  const schema = `${JSON.stringify(gameJsonSchema(), null, 2)}\n`
  await expect(schema).toMatchFileSnapshot('../../../resources/game.schema.json')
})
