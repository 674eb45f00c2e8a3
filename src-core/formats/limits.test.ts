import { expect, test } from 'vitest'
import { Exit } from '../level/exit'
import { Hero } from '../level/hero'
import { Level } from '../level/level'
import { Monster } from '../level/monster'
import { LIMITS } from '../limits'
import { readLevel, writeLevel } from './index'

const SIDE = LIMITS.side.max
const many = (make) =>
  Array.from({ length: LIMITS.things }, (_, at) => make(at % SIDE, Math.floor(at / SIDE)))

test('a level at the limits saves and opens', () => {
  const name = 'n'.repeat(LIMITS.nameLength)
  const script = 'w'.repeat(LIMITS.turns.max)
  const level = Level.blank(SIDE, SIDE, {
    heroes: many((x, y) => new Hero(x, y, name, 100, x + y === 0 ? { script } : {})),
    exits: many((x, y) => new Exit(x, y)),
    rules: { maxTurns: LIMITS.turns.max },
  })
  level.monsters = many((x, y) => new Monster(x, y, name, 10))
  level.terrain.gold.fill(LIMITS.gold.max)

  const opened = readLevel(writeLevel(level).bytes).level
  expect(
    Buffer.from(opened.terrain.gold.buffer).equals(Buffer.from(level.terrain.gold.buffer)),
  ).toBe(true)
  expect([opened.monsters, opened.heroes, opened.exits].map(({ length }) => length)).toEqual(
    Array(3).fill(LIMITS.things),
  )
  expect(opened.heroes[0].script).toHaveLength(LIMITS.turns.max)
})

test('what could not be opened again is not saved', () => {
  const crowded = Level.blank(SIDE, 30, {
    exits: [...many((x, y) => new Exit(x, y)), new Exit(0, 0)],
  })
  expect(() => writeLevel(crowded)).toThrow('the most is 100,000')

  const script = 'w'.repeat(LIMITS.turns.max)
  const wordy = Level.blank(1, 1, { heroes: Array(27).fill(new Hero(0, 0, 'Ada', 1, { script })) })
  expect(() => writeLevel(wordy)).toThrow('the most is 256 MiB')
})

test('a line of millions of characters is refused by the limit, not by the stack', () => {
  expect(() => readLevel('龍-'.repeat(10_000_000))).toThrow('the most is 4,096 cells')
})

test('a file over the limit is refused unread', () => {
  expect(() => readLevel(new Uint8Array(LIMITS.fileBytes + 1))).toThrow('the most is 256 MiB')
})
