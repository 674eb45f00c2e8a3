import { describe, expect, test } from 'vitest'
import { Level } from '../../level/level'
import { makeThing } from '../../level/things'
import { readLevel, writeLevel } from '../index'
import { readLevels } from '../read-level'
import { SLC, SOK, written } from '../testing/examples'

const SHED = ['  ####', '###  #', '#+$*$#', '#  . #', '######']
const WALLED_SHED = ['######', ...SHED.slice(1)].join('\n')
const HALL = '#####\n#@$.#\n#####'

const rowsOf = (level: Level) => written(level, 'xsb').split('\nTitle')[0]
const names = (text: string) => [...readLevels(text)].map(({ reading }) => reading!.level.name)
const warnings = (text: string, options = {}) =>
  readLevel(text, { fileName: 'set.xsb', ...options }).warnings.map(({ message }) => message)

describe('reading', () => {
  test('gives a hero, blocks and heavy plates, and walls outside the walls', () => {
    const { level, format, warnings } = readLevel(SHED.join('\n'))
    expect([format, warnings]).toEqual(['xsb', []])
    expect(written(level, 'maze')).toBe('000000\n000110\n011110\n011110\n000000\n')
    expect(level.heroes).toMatchObject([{ x: 1, y: 2 }])
    expect(level.blocks).toMatchObject([2, 3, 4].map((x) => ({ x, y: 2 })))
    expect(level.plates).toMatchObject([
      { x: 1, y: 2, heavy: true },
      { x: 3, y: 2, heavy: true },
      { x: 3, y: 3, heavy: true },
    ])
  })

  test.each([
    ['hyphens', SHED.join('\n').replaceAll(' ', '-')],
    ['underscores', SHED.join('\n').replaceAll(' ', '_')],
    ['letters', '  ####\n###  #\n#PbBb#\n#  . #\n######'],
    ['run lengths', '2-4#\n3#2-#\n#+$*$#\n#2-.-#\n2(3#)'],
    ['one line', '2-4#|3#2-#|#+$*$#|#2-.-#|6#|'],
    ['an indent, and spaces at the ends', SHED.map((row) => `    ${row}  `).join('\r\n')],
    ['comments beside it', SHED.map((row) => `${row} ; a, b`).join('\n')],
    ['rules around it', `--------\n${SHED.join('\n')}\n********`],
    ['a banner', `#########\n# Sheds #\n#########\n\n${SHED.join('\n')}`],
    ['a number', `#12\n${SHED.join('\n')}`],
  ])('takes a level with %s', (_, text) => {
    const { level, warnings } = readLevel(text)
    expect([rowsOf(level), warnings]).toEqual([WALLED_SHED, []])
  })

  test('keeps ornaments outside the walls, closed rooms, and empty rows', () => {
    const { level } = readLevel('* #####\n  #@$.#\n  #####\n-\n###\n# #\n###')
    expect(written(level, 'maze').split('\n')).toEqual([
      '1000000',
      '0001110',
      '0000000',
      '0000000',
      '0000000',
      '0100000',
      '0000000',
      '',
    ])
  })

  test.each([
    ['before', `; 1\n\n${HALL}\n\n; 2\n\n${HALL}\n`],
    ['right before', `; 1\n${HALL}\n; 2\n${HALL}\n`],
    ['before, under a header', `My set\nof two\n\n1\n${HALL}\nA note\n\n2\n${HALL}\nA note\n`],
    ['after', `${HALL}\n; 1\n\n${HALL}\n; 2\n`],
    ['after, under a header', `; My set\n\n${HALL}\n; 1\n\n${HALL}\n; 2\n`],
    ['above a fence', `1\n~~~\n${HALL}\n~~~\n\n2\n~~~\n${HALL}\n~~~\n`],
    ['as notes', `Title: Set\n\n${HALL}\nTitle: 1\nAuthor: A\n\n${HALL}\nTitle: 2\n`],
    ['as notes before', `Title: 1\n${HALL}\n\nTitle: 2\n${HALL}\n`],
  ])('finds titles %s', (_, text) => {
    expect(names(text)).toEqual(['1', '2'])
  })

  test('numbers the levels that have no title, and joins a number to a name', () => {
    expect(names(`${HALL}\n\nLevel 7\n'Hall'\n${HALL}`)).toEqual(['Level 1', "Level 7 'Hall'"])
  })

  test.each([
    ['xsb', SOK],
    ['slc', SLC],
  ])('picks a level of %s by its number or title, with its author', (format, text) => {
    expect(names(text)).toEqual(['Hall', 'Shed'])
    expect(warnings(text)).toEqual(['the file has 2 levels; this is the first, "Hall"'])
    for (const level of [2, 'shed']) {
      const reading = readLevel(text, { level })
      expect([reading.format, rowsOf(reading.level)]).toEqual([format, WALLED_SHED])
      expect(reading.level.properties.get('author')).toBe('"The Mazewright authors"')
    }
  })

  test.each([
    ['#####\n#@$x.#\n#####', 'line 2: found "x"'],
    ['#####\n#@$\t.#\n#####', 'line 2: found a tab'],
    ['\n#####\n# $.#\n#####', 'line 2: the level has no player'],
    ['#####\n#@$.#\n#@  #\n#####', 'line 3: the level has a second player'],
    ['5#|#@$.#|5#3', 'line 1: the run length "3" repeats nothing'],
    ['5#|#@$.#|5(#', 'line 1: a "(" is not closed'],
    ['5#|#@$.#|999(999(999#))', 'line 1: the row is too long'],
    [SLC.replace('#@$.#', '#@$?#'), 'line 7: found "?"'],
    ['<SokobanLevels></SokobanLevels>', 'holds no Sokoban level'],
  ])('names the fault in %j', (text, message) => {
    expect(() => warnings(text)).toThrow(message)
  })

  test('warns of a gap in the walls, and of blocks that do not match the plates', () => {
    expect(warnings('#####\n#@$$.\n#####')).toEqual([
      'line 2: the walls have a gap, so the floor runs to the edge of the level',
      'line 1: the level has 2 blocks and 1 plate',
    ])
  })

  test('a broken level does not hide the others', () => {
    const all = [...readLevels(`${HALL.replace('@', ' ')}\n\n${HALL}`)]
    expect(all.map(({ error }) => Boolean(error))).toEqual([true, false])
  })

  test('leaves other mazes with the same symbols alone', () => {
    expect(readLevel('######\n#@..$#\n######').format).toBe('ascii')
    expect(readLevel('######\n#@ **#\n######').format).toBe('ascii')
    expect(readLevel(HALL, { legend: ['$=gold'] }).format).toBe('ascii')
  })
})

describe('writing', () => {
  test('loses nothing of a level that was read', () => {
    const { level } = readLevel(SOK, { level: 2 })
    const { bytes, warnings } = writeLevel(level, 'xsb')
    expect(warnings).toEqual([])
    expect(written(readLevel(bytes).level)).toBe(written(level))
  })

  test('closes an open level in, and says what it drops', () => {
    const level = Level.blank(5, 1, {
      heroes: [0, 4].map((x) => makeThing('heroes', { x, y: 0 })),
      blocks: [makeThing('blocks', { x: 1, y: 0 })],
      plates: [2, 3].map((x) => makeThing('plates', { x, y: 0, heavy: x === 2 })),
    })
    expect(rowsOf(level)).toBe('#######\n#@$.  #\n#######')
    expect(writeLevel(level, 'xsb').warnings).toEqual([
      'A Sokoban level cannot hold more than one hero and 1 plate that is not heavy',
      'A Sokoban level is closed in, so a wall was put around this one',
    ])
  })
})

test('a large level gets turns enough, and is written back with no word of them', () => {
  const rows = ['@', '$'.repeat(10), '.'.repeat(10), ''].map((row) => `#${row.padEnd(30)}#`)
  const { level } = readLevel(['#'.repeat(32), ...rows, '#'.repeat(32)].join('\n'))
  expect([level.rules.maxTurns, readLevel(HALL).level.rules.maxTurns]).toEqual([4000, 1000])
  expect(writeLevel(level, 'xsb').warnings).toEqual([])
})
