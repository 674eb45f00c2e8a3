import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readLevel, writeLevel } from '../formats/index'
import { sketch } from '../simulation/testing/levels'
import { arbitraryWorld } from '../testing/arbitrary-world'
import { BitWriter, DIGITS } from './bits'
import { checkDigits, CODE_LIMITS, writeCode } from './play-code'
import { readCodes } from './read-codes'
import { sortPlays } from './sort-plays'
import { stampOf } from './stamp'

const level = { name: 77, version: 4_000_000_000 }
const play = (serial, moves, stamp = level) => ({ level: stamp, serial, seed: 0, moves })
const WALK = { player: 123_456, plays: [play(1, 'ddddssssddwwwwddddssssssaass.ddddddwwddd')] }
const CODE = writeCode(WALK)
const playsIn = (text) => readCodes(text).codes.map(({ player, plays }) => ({ player, plays }))

describe('a play code', () => {
  test('keeps its form, and is short', () => {
    expect(CODE).toMatchInlineSnapshot(`"MWPLAY100Z03RJ080KFEDCM01HNJ8J84H4CMNYC568VD37"`)
    expect(CODE.length).toBeLessThan(50)
  })

  test('gives back any plays', () => {
    const stamp = fc.constantFrom(level, { name: 8191, version: 0 })
    const one = fc.record({
      level: stamp,
      seed: fc.constantFrom(0, 900, 2 ** 32 - 1),
      moves: fc.stringMatching(/^[wasd.]*$/),
    })
    fc.assert(
      fc.property(fc.nat(2 ** 25 - 1), fc.array(one), (player, list) => {
        const plays = list.map((each, at) => ({ ...each, serial: 1 + at * at }))
        expect(playsIn(writeCode({ player, plays }))).toEqual([{ player, plays }])
      }),
    )
  })

  test.each([
    ['within a message', `Hi! I played twice, my code is "${CODE}". Loved it, 10/10`],
    ['in lower case', CODE.toLowerCase()],
    ['wrapped and quoted', CODE.replace(/.{4}/g, '$&\r\n> ')],
    ['with chat marks', `**\`${CODE.replace(/.{9}/g, '$&\u200b-\u00ad')}\`**`],
    ['with letters for digits', CODE.replace(/0/g, 'O').replace(/1/g, 'l')],
    [
      'in full-width letters',
      CODE.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
    ],
  ])('is found %s', (_, text) => {
    expect(readCodes(text)).toEqual({ codes: [{ ...WALK, text: CODE }], problems: [] })
  })

  test('is never misread after a slip', () => {
    for (let at = 'MWPLAY'.length; at < CODE.length; at++) {
      const other = DIGITS[(DIGITS.indexOf(CODE[at]) + 1) % 32]
      for (const put of [other, '']) {
        const { codes, problems } = readCodes(CODE.slice(0, at) + put + CODE.slice(at + 1))
        expect([codes.length, problems.length]).toEqual([0, 1])
      }
    }
  })

  test('that is bad is named by its line, and the others are read', () => {
    const { codes, problems } = readCodes(
      `${CODE}${CODE}\n\n${CODE.slice(0, -3)}\n${CODE}\r\nMWPLAY2ABCDE`,
    )
    expect(codes).toHaveLength(3)
    expect(problems).toEqual([
      'line 3: the code is cut short, by 3 of its characters',
      'line 5: the code is from a later version of Mazewright',
    ])
  })

  test('keeps within its limits, by leaving out the oldest plays', () => {
    const many = Array.from({ length: 300 }, (_, at) => play(at + 1, 'wd'.repeat(at)))
    const [{ plays }] = playsIn(writeCode({ player: 1, plays: many }))
    expect(plays.length).toBeLessThanOrEqual(CODE_LIMITS.plays)
    expect(plays.at(-1)).toEqual(many.at(-1))
  })

  test('past the limits is refused', () => {
    const body = new BitWriter()
      .fixed(0, 25)
      .count(2)
      .fixed(0, 46)
      .count(1)
      .count(1)
      .count(2)
      .fixed(0, 3)
      .count(2 ** 30)
      .toString()
    const checked = `1${new BitWriter().fixed(body.length, 15)}${body}`
    expect(readCodes(`MWPLAY${checked}${checkDigits(checked)}`).problems[0]).toContain(
      'the most is 100,000',
    )
    expect(() => readCodes(' '.repeat(2_000_001))).toThrow('too long')
  })
})

test('plays count once, and those of other versions and levels are told apart', () => {
  const first = { player: 1, plays: [play(1, 'dd'), play(2, 's')] }
  const later = { player: 1, plays: [play(1, 'dd'), play(2, 'ssa')] }
  const others = [
    play(1, 'w'),
    play(2, 'w', { ...level, version: 1 }),
    play(3, 'w', { name: 1, version: 2 }),
  ]
  const sorted = sortPlays([later, first, { player: 9, plays: others }], level, () => false)
  expect(sorted.plays.map(({ person, moves }) => `${person} ${moves}`)).toEqual([
    '1 dd',
    '1 ssa',
    '2 w',
  ])
  expect(sorted).toMatchObject({ ofOtherVersions: 1, ofOtherLevels: 1 })
})

describe("a level's stamp", () => {
  const version = (...given) => stampOf(sketch(...given)).version

  test('stays from release to release', () => {
    expect(stampOf(sketch(['@$3>'], { items: [{ x: 1, y: 0, key: 'red' }] })))
      .toMatchInlineSnapshot(`
      {
        "name": 4276,
        "version": 3102544837,
      }
    `)
  })

  test('changes with all that changes play, and nothing else', () => {
    const changed = [['@.3>'], ['@.4>'], ['@#3>'], ['@$3>'], ['.@3>'], ['@.', '3>']].map((rows) =>
      version(rows),
    )
    changed.push(
      version(['@.3>'], { heroes: [{ health: 9 }] }),
      version(['@.3>'], { rules: { zeroHealth: 'dies' } }),
    )
    expect(new Set(changed).size).toBe(changed.length)
    expect(version(['@@3>'], { heroes: [{ name: 'Zed', behavior: 'runner' }] })).toBe(changed[0])
  })

  test('survives saving', () => {
    fc.assert(
      fc.property(arbitraryWorld(), (level) => {
        expect(stampOf(readLevel(writeLevel(level, 'level').bytes).level)).toEqual(stampOf(level))
      }),
      { numRuns: 30 },
    )
  })
})
