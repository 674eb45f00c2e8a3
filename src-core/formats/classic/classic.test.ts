import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { readLevel, readWalk, writeLevel } from '../index'
import { awkwardName } from '../testing/awkward'
import { fixture, RING, TERRAIN, WALK, written } from '../testing/examples'

const vault = () => readLevel(fixture('version-1.mazewright')).level

describe('Maze', () => {
  test('1 is open, and it is written as it was read', () => {
    const { level, format, warnings } = readLevel(RING)
    expect([format, warnings, level.maze.isOpen(1, 1)]).toEqual(['maze', [], false])
    expect(written(level, 'maze')).toBe(RING)
  })

  test('wins over a Terrain that looks the same', () => {
    expect(readLevel('1\n1\n0\n0\n0').format).toBe('maze')
  })

  test('may be typed in full-width digits', () => {
    expect(written(readLevel('１１１１\n１００１\n１１１１').level, 'maze')).toBe(RING)
  })

  test('looks inverted if one track of 0s leads through it', () => {
    const { warnings } = readLevel(
      `1111111111\n0000000011\n${'1111111011\n'.repeat(8)}1100000011\n1101111111`,
    )
    expect(warnings).toMatchObject([{ option: 'invert' }])
  })

  test('says what an export drops', () => {
    expect(writeLevel(vault(), 'maze').warnings[0]).toMatch(/gold, 1 monster, 2 heroes, 1 exit/)
  })
})

describe('Terrain', () => {
  test('puts the row first', () => {
    const { level, format } = readLevel(TERRAIN)
    expect([format, level.width, level.height]).toEqual(['terrain', 4, 5])
    expect(level.terrain.goldAt(2, 1)).toBe(4)
    expect(level.monsters[1]).toMatchObject({ x: 1, y: 3, name: 'Monster2', damage: 5 })
    expect(level.heroes).toMatchObject([{ x: 2, y: 1, name: 'Hero1', health: 100 }])
  })

  test('needs neither headings nor comments', () => {
    const bare = TERRAIN.replace(/^\w+ info\n| \/.*/gim, '')
    expect(written(readLevel(bare).level)).toBe(written(readLevel(TERRAIN).level))
    expect(readLevel('1\n1\n10\n0\n0').level.terrain.goldAt(0, 0)).toBe(10)
  })

  test('may have its size on one line', () => {
    const { level } = readLevel('1 2\n0 5\n0\n1\n0 0 Wren 3')
    expect([level.terrain.goldAt(1, 0), level.heroes[0].name]).toEqual([5, 'Wren'])
  })

  test('of one column is not taken for a Maze with a note', () => {
    const { level, format } = readLevel('1\n1\n0\n0\n1\n0 0 Wren 1')
    expect([format, level.heroes[0].name]).toEqual(['terrain', 'Wren'])
  })

  test('keeps spaces, digits and slashes in a name', () => {
    const { level } = readLevel(TERRAIN.replace('Hero1', 'AC/DC fan 2'))
    expect(level.heroes[0].name).toBe('AC/DC fan 2')
  })

  test.each([
    ['Monster1 2', 'Monster1 12', "line 11: Monster1's damage is 12; it must be 1 to 10"],
    ['3 1 Monster2', '5 1 Monster2', "line 12: Monster2's row is 5; it must be 0 to 4"],
    ['3 1 Monster2', '0 2 Monster2', 'line 12: Monster2 is at (2, 0), where Monster1 is'],
    ['2 3 4 1', '2 3 4', 'line 5: found "2 3 4"; expected row 1 of the gold, 4 numbers'],
    ['2 3 4 1', '2 3 4.5 1', 'line 5: the gold in row 1, column 2 is "4.5"'],
    ['2 / number of m', '3 / number of m', 'line 13: found "Hero info"; expected monster 3 of 3'],
    ['1 / number', '0 / number', 'line 15: found "1 2 Hero1 100"; expected the end of the file'],
    ['Monster info', 'Hero info', 'line 9: found "Hero info"; expected the number of monsters'],
    ['5 / M', '1000000000', 'line 2: the number of rows is 1000000000; it must be 1 to 4,096'],
  ])('%s as %s is refused', (good, bad, message) => {
    expect(() => readLevel(TERRAIN.replace(good, bad))).toThrow(message)
  })

  test('an export reads back, with a warning if a name had to change', () => {
    fc.assert(
      fc.property(arbitraryLevel({ name: awkwardName }), (level) => {
        const { bytes, warnings } = writeLevel(level, 'terrain')
        const again = readLevel(bytes).level
        const names = ({ monsters, heroes }) =>
          JSON.stringify([...monsters, ...heroes].map((thing) => thing.name))
        expect(again.terrain.gold).toEqual(level.terrain.gold)
        expect(names(again) !== names(level)).toBe(warnings.join().includes('read back'))
      }),
    )
  })
})

describe('Walk', () => {
  const answers = (text) => readWalk(text).cases.map(({ end }) => `${end.x} ${end.y}`)

  test('answers each case', () => {
    expect(answers(WALK)).toEqual(['3 2', '0 0'])
    expect(answers('3\n\n2 2\n0 0\n\n\n2 2\n0 0\nDS\n\n2 3\n2 1')).toEqual(['0 0', '1 1', '2 1'])
  })

  test('opens the chosen case as a level', () => {
    const { level, cases } = readLevel(WALK)
    expect([level.width, level.height, cases.length]).toEqual([5, 3, 2])
    expect(level.heroes).toMatchObject([{ x: 4, y: 0, name: 'Player', script: 'dwsssa' }])
    expect(readLevel(WALK, { level: 2 }).level.width).toBe(1)
    expect(() => readLevel(WALK, { level: 3 })).toThrow('there is no level "3"')
    expect(readLevel(`1\n1 1\n0 0\n${'w'.repeat(1500)}`).level.rules.maxTurns).toBe(1500)
  })

  test('answers a dungeon that is too large for a level', () => {
    const huge = '1\n5000000000 5000000000\n4999999999 7\ndds'
    expect(answers(huge)).toEqual(['4999999999 8'])
    expect(() => readLevel(huge)).toThrow(expect.objectContaining({ cases: [expect.anything()] }))
  })

  test.each([
    ['4 0', '5 0', 'line 3: the x of case 1 is 5; it must be 0 to 4'],
    ['wasd', 'wqsd', 'line 7: found the move "q"'],
    ['2\n', '3\n', 'line 8: the file ends; expected the number of rows in case 3'],
    ['2\n', '1\n', 'line 5: found "1 1"; expected the end of the file after 1 case'],
  ])('%j as %j is refused', (good, bad, message) => {
    expect(() => readWalk(WALK.replace(good, bad))).toThrow(message)
  })
})

describe('files as people save them', () => {
  const SAVED_AS = {
    'a BOM': (text) => Buffer.from(`\ufeff${text}`),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'bare CR': (text) => text.replaceAll('\n', '\r'),
    tabs: (text) => text.replace(/ (?!vault)/g, '\t'),
    'no-break spaces': (text) => text.replace(/ (?!vault)/g, '\u00a0'),
    'blank lines': (text) => `\n${text.replaceAll('\n', ' \n\n')}`,
    'no final newline': (text) => text.trimEnd(),
  }
  const classics = [RING, TERRAIN.replace('Hero1', 'Zoë d’Arc'), WALK]
  const result = (content) => written(readLevel(content).level)

  test.each(Object.entries(SAVED_AS))('%s', (_, save) => {
    for (const text of [...classics, written(vault())])
      expect(result(save(text))).toBe(result(text))
  })

  test.each(['Homework 3', '# my maze', '=====', '迷路'])('the title %s', (title) => {
    for (const text of classics) expect(result(`${title}\n\n${text}`)).toBe(result(text))
  })

  test('an empty or binary file is refused by name', () => {
    expect(() => readLevel(' \n', { fileName: 'a.txt' })).toThrow('a.txt: the file is empty')
    expect(() => readLevel(new Uint8Array(64))).toThrow('not UTF-8 text')
  })

  test.each([
    ['UTF-16', Buffer.from(`\ufeff${RING}`, 'utf16le')],
    ['UTF-16 without a BOM', Buffer.from(RING, 'utf16le')],
    ['Windows-1252', Buffer.from(TERRAIN.replace('Hero1', 'Zoë'), 'latin1')],
  ])('%s is refused, with what to do', (_, bytes) => {
    expect(() => readLevel(bytes)).toThrow('save it again as UTF-8')
  })
})
