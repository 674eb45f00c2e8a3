import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { isGuess, readLevel, writeLevel } from '../index'
import { POSTS, RING, ROOMS } from '../testing/examples'

const CELLS = ['0000000', '0111010', '0101010', '0101110', '0000000']
const drawn = ROOMS.join('\n')
const dotted = ROOMS.map((row) => [...row.replaceAll(' ', '.')])
const binary = ROOMS.map((row) => [...row].map((cell) => Number(cell === '#')))
const WORDS = { '#': 'stone_wall', '.': 'floor', S: 'player', E: 'exit' }
const worded = dotted.map((row) => row.map((cell, x) => WORDS[cell] + (cell === '#' ? x : '')))
const joined = (rows, separator) => rows.map((row) => row.join(separator)).join('\n')
const cellsOf = (text, options) => readLevel(text, options).level.maze.rows()
const warningsOf = (text, options) =>
  readLevel(text, options).warnings.filter(({ isRoutine }) => !isRoutine)
const places = (things) => things.map(({ x, y }) => [x, y])

describe('one maze, however it is typed', () => {
  test.each([
    ...[...'#X%@*█🧱'].map((wall) => [`walls of ${wall}`, drawn.replaceAll('#', wall)]),
    ...[...'.-0O'].map((floor) => [`floor of ${floor}`, drawn.replaceAll(' ', floor)]),
    ...[' ', '  ', ',', ', ', ';', '\t'].map((gap) => [
      `cells apart by "${gap}"`,
      joined(dotted, gap),
    ]),
    ['empty cells for floor', joined(dotted, ',').replaceAll('.', '')],
    ['quoted cells', joined(dotted, ',').replace(/[^,\n]/g, '"$&"')],
    ['a separator after each row', joined(dotted, ';').replace(/$/gm, ';')],
    [
      'spaces both between cells and for floor',
      joined(
        ROOMS.map((row) => [...row]),
        ' ',
      ),
    ],
    ['an array of characters', `maze = ${JSON.stringify(dotted)}`],
    ['an array of strings', `const maze = ${JSON.stringify(ROOMS, null, 2)};`],
    ...['5 7', '7 5', '5\n7', '7,5', '7x5'].map((size) => [
      `the size ${size}`,
      `${size}\n${drawn}`,
    ]),
    ['indented, with trailing spaces', drawn.replace(/^/gm, '    ').replace(/$/gm, '  ')],
    ['the size as settings', `N=5\nM=7\n${drawn}`],
    ['numbered rows', `  0123456\n${ROOMS.map((row, y) => `${y} ${row}`).join('\n')}`],
    ...['row%: ', 'map[%]=', 'D:', '// ', 'DATA ', '%) '].map((prefix) => [
      `rows after "${prefix}"`,
      ROOMS.map((row, y) => prefix.replace('%', y + 8) + row).join('\n'),
    ]),
    ['double spacing', drawn.replaceAll('\n', '\n\n')],
    ['one string of a program', JSON.stringify(drawn)],
    ['no-break spaces', drawn.replaceAll(' ', '\u00a0')],
  ])('%s', (_, text) => {
    const { level } = readLevel(text)
    expect([level.maze.rows(), warningsOf(text)]).toEqual([CELLS, []])
    expect([places(level.heroes), places(level.exits)]).toEqual([[[1, 1]], [[5, 3]]])
  })

  test.each([
    [
      'a title and prose',
      `Maze 4: the cellar\n==================\n\n${drawn}\nFind the way from S to E.`,
    ],
    ['a note on the moves', `Moves: up, down, left, right\n${drawn}`],
    ['a code fence', `\`\`\`\n${drawn}\n\`\`\``],
    ['a size, a start and a goal', `5 7\n1 1\n3 5\n${drawn}`],
    ['numbers', joined(binary, ' ')],
    ['numbers with a size', `5\n7\n${joined(binary, ' ')}`],
    ['bare digits with a size', `5 7\n${joined(binary, '')}`],
    [
      '0 as wall',
      joined(
        binary.map((row) => row.map((cell) => 1 - cell)),
        ',',
      ),
    ],
    ['exponents', joined(binary, ' ').replace(/\d/g, '$&.000000000000000000e+00')],
    ['decimals', joined(binary, ',').replace(/\d/g, '$&.0')],
    [
      'a data frame',
      `,0,1,2,3,4,5,6\n${joined(
        binary.map((row, y) => [y, ...row]),
        ',',
      )}`,
    ],
    [
      'a C array',
      `int maze[5][7] = {\n  {${joined(binary, ', ').replaceAll('\n', '},\n  {')}}\n};`,
    ],
    ['a flat C array', `int maze[] = {\n${joined(binary, ',').replace(/$/gm, ',')}\n};`],
    ['a MATLAB array', `M = [${joined(binary, ' ').replaceAll('\n', ';\n ')}];`],
    ['an array and positions', `maze = ${JSON.stringify(binary)}\nstart = (1, 1)\nend = (3, 5)`],
    ['lettered columns', `a,b,c,d,e,f,g\n${joined(binary, ',')}`],
    ['full-width digits', joined(binary, ',').replaceAll('0', '０').replaceAll('1', '１')],
    ['a blank cell among digits', joined(binary, ',').replace('0', '')],
    ['1 for wall around a W', joined(dotted, '').replaceAll('#', '1').replace('S', 'W')],
    ['B for wall, with an X in it', joined(dotted, '').replaceAll('#', 'B').replace('E', 'X')],
    ['three kinds of wall', '#######\n|S  % |\n| % % |\n| %  E|\n#######'],
    ['a NumPy array', `[[${joined(binary, ' ').replaceAll('\n', ']\n [')}]]`],
    ['a JSON object', JSON.stringify({ grid: binary }, null, 2)],
    ['two shades of block', drawn.replaceAll('#', '█').replaceAll(' ', '▒')],
    [
      'a layer that Tiled exports as CSV',
      joined(
        binary.map((row, y) => row.map((cell, x) => (cell ? 1000 + 9 * y + x : -1))),
        ',',
      ),
    ],
    [
      'such a layer with flipped tiles',
      joined(
        binary.map((row) => row.map((cell, x) => (cell ? ((x % 2) * 2 ** 31 + 3) | 0 : -1))),
        ',',
      ),
    ],
    ...[
      ['quotes', /-?\d+/g, '"$&"'],
      ['a comma after each row', /$/gm, ','],
      ['true minus signs', /-/g, '−'],
    ].map(([name, from, to]) => [
      `such a layer with ${name}`,
      joined(
        binary.map((row, y) => row.map((cell) => (cell ? [34, 20, 20, 20, 57][y] : -1))),
        ',',
      ).replace(from, to),
    ]),
    [
      'a table from R',
      `"",${[1, 2, 3, 4, 5, 6, 7].map((n) => `"V${n}"`)}\n${joined(
        binary.map((row, y) => [`"${y + 1}"`, ...row]),
        ',',
      )}`,
    ],
    ['rows in elements', `<maze>\n${drawn.replace(/.+/g, '  <row>$&</row>')}\n</maze>`],
    ...[',', ';', '\t', ' '].map((gap) => [`words apart by "${gap}"`, joined(worded, gap)]),
    ['words in quotes', joined(worded, ',').replace(/\w+/g, '"$&"')],
    ['words and a remark', joined(worded, ',').replace('floor', 'dug out (new)')],
    ['an array of words', JSON.stringify(worded)],
    ...['', ' ', ','].flatMap((gap) =>
      ['🧙🏽‍♀️', '🇳🇴', '1️⃣'].map((emoji) => [
        `the emoji ${emoji}, apart by "${gap}"`,
        joined(
          dotted.map((row) =>
            row.map((cell) => ({ '#': '⬛', '.': '⬜️', S: emoji })[cell] ?? '🏳️‍🌈'),
          ),
          gap,
        ),
      ]),
    ),
    ['an unknown wall', drawn.replaceAll('#', 'H')],
    ['0 for wall among spaces', drawn.replaceAll('#', '0')],
  ])('%s, with a warning', (_, text) => {
    expect(cellsOf(text)).toEqual(CELLS)
    expect(warningsOf(text)).not.toEqual([])
  })
})

describe('guesses', () => {
  test('an unknown symbol is floor until it is named as a wall', () => {
    const text = drawn.replace('S ', 'S~')
    const reading = readLevel(text)
    expect(warningsOf(text)).toEqual([{ message: '"~" was read as floor', option: 'legend' }])
    expect(reading.choices.symbols).toContainEqual({
      symbol: '~',
      count: 1,
      isWall: false,
      meaning: 'floor',
    })
    expect(cellsOf(text, { wall: '#~' })[1]).toBe('0101010')
  })

  test('a Maze keeps 1 as open, with a warning if it looks inverted', () => {
    const text = joined(binary, '')
    expect(cellsOf(text)[0]).toBe('1111111')
    expect(warningsOf(text)).toMatchObject([{ option: 'invert' }])
    for (const options of [{ invert: true }, { wall: '1' }]) {
      expect([cellsOf(text, options), warningsOf(text, options)]).toEqual([CELLS, []])
    }
    expect(isGuess(readLevel(RING))).toBe(false)
  })

  test('without a border, the marks decide between 0 and 1', () => {
    expect(cellsOf('S 1 0\n0 1 0\n0 1 E')).toEqual(['110', '010', '011'])
    expect(cellsOf('S 0 1\n1 0 1\n1 0 E')).toEqual(['110', '010', '011'])
  })

  test('a short row has lost its spaces, or ends at a wall', () => {
    expect(cellsOf('####\n#\n# ##\n####')[1]).toBe('0111')
    expect(cellsOf('####\n#..\n####')[1]).toBe('0110')
    expect(warningsOf('####\n#..\n####')[0].message).toContain('line 2 is shorter')
  })

  test('spaces are floor in a small maze whose inner rows could be spaced cells', () => {
    expect(cellsOf('#####\n#   #\n# # #\n#   #\n#####')[1]).toBe('01110')
  })

  test('a row of digits with another among them is not a size', () => {
    expect(cellsOf('1111\n1021\n1111')).toEqual(['0000', '0110', '0000'])
  })

  test('1 is the wall around corridors of 2, whatever lies outside', () => {
    const rows = [
      '0000000',
      '0000000',
      '1111111',
      '1222221',
      '1211121',
      '1222221',
      '1111111',
      '0000000',
    ]
    expect(cellsOf(rows.join('\n'))[4]).toBe('0100010')
  })

  test('a blank cell among digits is reported', () => {
    const [, { message }] = warningsOf(joined(binary, ',').replace('0', ''))
    expect(message).toContain('1 blank cell was read as floor')
  })

  test('a size on two lines is told from two columns of digits', () => {
    expect(cellsOf('2\n2\n0 1\n1 0')).toEqual(['10', '01'])
  })

  test('in box drawing, spaces are floor', () => {
    expect(cellsOf('┌─┬───┐\n│ │   │\n│ ╵ ╷ │\n│   │ │\n└───┴─┘')[2]).toBe('0101010')
  })

  test('a wrong size is reported', () => {
    expect(warningsOf(`6 7\n${drawn}`)[0].message).toContain('line 1 says 6 by 7')
  })

  test('several mazes in a file are its levels', () => {
    const text = `${drawn}\n\nSecond maze\n###\n# #\n###`
    expect(warningsOf(text)).toMatchObject([{ option: 'level' }])
    expect(cellsOf(text, { level: 2 })).toEqual(['000', '010', '000'])
  })
})

test.each(['SG', 'SF', 'AB'])('the marks %s', ([start, goal]) => {
  const { level } = readLevel(drawn.replace('E', goal).replace('S', start))
  expect([places(level.heroes), places(level.exits)]).toEqual([[[1, 1]], [[5, 3]]])
})

test.each(['%%%%%%\n%P.oG%\n%%%%%%', '######\n#P.oG#\n######', '%%%%%%\n% .o1%\n%%%%%%'])(
  'the Pac-Man layout %j has gold and monsters, and no exit',
  (layout) => {
    const { level } = readLevel(layout)
    expect([level.terrain.goldAt(2, 1), level.terrain.goldAt(3, 1)]).toEqual([1, 10])
    expect([places(level.monsters), level.exits]).toEqual([[[4, 1]], []])
  },
)

test('cells that are words say what they are', () => {
  const { level } = readLevel(joined(worded, ','))
  expect([places(level.heroes), places(level.exits)]).toEqual([[[1, 1]], [[5, 3]]])
})

describe('PuzzleScript', () => {
  const game = `title Moat (a test)
    ===\nOBJECTS\n===
    Background .\ngray\n11111\n10101\n11111\n10101\n11111
    Hedge\ngreen\n\nKnight K\nred\n\nFlag\nyellow\n\nCrate\nbrown
    ===\nLEGEND\n===
    Player=Knight\nWall = Hedge\n# = Hedge\nf = Flag and Background\n* = Crate
    COLLISIONLAYERS\nBackground\nFlag\nPlayer, Wall, Crate
    RULES\n[ Player Crate ] -> message Ouch :(
    WINCONDITIONS\nsome Player on Flag
    ===\nLEVELS\n===
    message Go :(
    (left out:\n###\n(###)\n)
    #####\n#k.F#\n#####\nmessage--Next--\n####\n#*K#\n#f.#\n####`

  test('its legend and its win condition say what the symbols are', () => {
    const { level } = readLevel(game)
    expect(level.maze.rows()).toEqual(['00000', '01110', '00000'])
    expect([places(level.heroes), places(level.exits)]).toEqual([[[1, 1]], [[3, 1]]])
    expect(warningsOf(game)[0].message).toContain('has 2 levels')
  })

  test('a level in the symbols of Sokoban still goes by the legend', () => {
    const { format } = readLevel(`${game}\n\n#####\n#@$.#\n#####`.replaceAll(/^ +/gm, ''))
    expect(format).toBe('puzzlescript')
  })

  test('what the player pushes is a block, and what that must cover a heavy plate', () => {
    const { level } = readLevel(`OBJECTS\nWall #\nPlayer P\nCrate *\nGoal O\nBackground .
      LEGEND\n@ = Crate and Goal\n+ = Goal and Player\nCOLLISIONLAYERS\nPlayer
      RULES\n[ >  Player | Crate ] -> [ > Player | > crate ] sfx0
      WINCONDITIONS\nall Goal on Crate\nLEVELS\n#+**O@#`)
    const columns = (things) => things.map(({ x }) => x).sort()
    expect([level.heroes, level.blocks, level.exits].map(columns)).toEqual([[1], [2, 3, 5], []])
    expect(columns(level.plates.filter(({ heavy }) => heavy))).toEqual([1, 4, 5])
  })

  test('a game that is too long is refused, and not cut short', () => {
    expect(() => readLevel(game + '\n\n###\n#K#\n###'.repeat(25_000))).toThrow('too many lines')
  })

  test('an object of no known meaning is reported', () => {
    expect(places(readLevel(game, { level: 2 }).level.exits)).toEqual([[1, 2]])
    expect(warningsOf(game, { level: 2 }).at(-1).message).toBe('"*" was read as floor')
  })
})

describe('thin walls', () => {
  const cells = ['00000', '01110', '00010', '01110', '00000']

  test.each([
    POSTS,
    POSTS.replaceAll('+', 'o'),
    `2 2\n${POSTS}`,
    '+--+--+\n|     |\n|     |\n+--+  +\n|     |\n|     |\n+--+--+',
    '+-------+\n|       |\n+---+   +\n|       |\n+-------+',
    '+--+--+\n|  :  |\n+--+..+\n|  :  |\n+--+--+',
    ' _ _\n|_  |\n|_ _|',
  ])('n cells become 2n + 1: %j', (text) => {
    expect([cellsOf(text), warningsOf(text)]).toEqual([cells, []])
  })

  test('unless the size counts characters', () => {
    expect(cellsOf(`5 9\n${POSTS}`)[2]).toBe('000001110')
  })
})

test.each([
  ['Dear all,\nthe maze is attached.\n', 'it holds only words'],
  ['12 7 3.5\n4 18 2.25 6\n9 33\n61 5 7.75\n', 'not a grid'],
  ['cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(2, 1)",0,0,1,1\n"(3, 1)",1,0,1,1', 'a row for each cell'],
  ['x;y;wall\n0;0;1\n0;1;0\n1;0;1\n1;1;1', 'a row for each cell'],
  ['1111\n101\n1111', 'line 2: the row has 3 cells; the width is 4'],
  ['1000000 1000000\n###\n# #\n###', 'it must be 1 to 4,096'],
  ['#'.repeat(5000), '4,096'],
  ['#.#\n'.repeat(5000), 'line 4097: there are too many rows'],
  ['99999\n99999\n0 1\n', 'the number of rows is 99999; it must be 1 to 4,096'],
  [
    `${'Some words.\nMore of them.\nA manual\nof many lines.\n'.repeat(5)}| Page | - |\n| ---- | - |\n`,
    'not a grid',
  ],
  ['99999 99999\n', 'it must be 1 to 4,096'],
  [Buffer.from('ffd8ffe000104a464946', 'hex'), 'the file is a JPEG image'],
  ['%PDF-1.7\n1 0 obj\n', 'the file is a PDF document'],
  [Buffer.from('504b030414000000', 'hex'), 'a ZIP archive'],
  ['{"cells": [[0, 0, 0], [0, 2, 0], [0, 0, 0]]}', 'JSON, but in no format'],
  ['{"layers": [{"grid2D": [["1", "0"], ["0", "1"]]}]}', 'its keys are "layers"'],
  ['[{"x": 1, "y": 0},\n{"x": 0, "y": 1}]', 'JSON, but in no format'],
  ['<svg xmlns="x"></svg>', 'its root is "svg"'],
])('refusal %#', (text, message) => {
  expect(() => readLevel(text)).toThrow(message)
})

describe('Moving AI', () => {
  const map = 'type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n'

  test('G and S are ground, not marks', () => {
    const { level, format, warnings } = readLevel(map)
    expect([format, level.maze.rows(), level.heroes, warnings]).toEqual([
      'movingai',
      ['1110', '0001'],
      [],
      [],
    ])
  })

  test('the header must be true', () => {
    expect(() => readLevel(map.replace('height 2', 'height 3'))).toThrow('ends after 2 rows')
    expect(() => readLevel(map.replace('OTW.', 'OT'))).toThrow('line 6: the row has 2 cells')
  })
})

test.each(['ascii', 'movingai', 'csv'])('%s gives its walls back', (format) => {
  fc.assert(
    fc.property(arbitraryLevel(), (level) => {
      const { bytes, warnings } = writeLevel(level, format)
      const options = warnings.join().includes('name 1 as wall') ? { wall: '1' } : {}
      expect(cellsOf(bytes, options)).toEqual(level.maze.rows())
    }),
    { numRuns: 1000 },
  )
})
