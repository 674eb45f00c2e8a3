import fc from 'fast-check'
import { expect, test } from 'vitest'
import { generateLevel } from '../generate/generate'
import { stampOf } from '../playtest/stamp'
import { Simulation } from '../simulation/simulation'
import { sketch } from '../simulation/testing/levels'
import { arbitraryWorld } from '../testing/arbitrary-world'
import { packLevel, parseGameData, stringifyGameData, unpackLevel } from './game-data'
import { writePage } from './page'
import { findCarryings, prepareLevel } from './prepare'

const pageOf = (level, script = '') =>
  writePage(
    { title: level.name, fog: false, levels: [{ packed: packLevel(level), par: {} }] },
    { script, style: '' },
  )

test('a packed level plays as the level does', () => {
  fc.assert(
    fc.property(arbitraryWorld(), (level) => {
      const unpacked = unpackLevel(JSON.parse(JSON.stringify(packLevel(level))))
      expect(new Simulation(unpacked, 3).run()).toEqual(new Simulation(level, 3).run())
      expect(stampOf(unpacked)).toEqual(stampOf(level))
    }),
    { numRuns: 40 },
  )
})

test("a page holds neither markup from a name nor the designer's own properties", () => {
  const level = sketch(['@>'], { heroes: [{ properties: new Map([['secret', '1']]) }] })
  level.name = '</title></script><!--\u2028'
  level.properties = new Map([['secret', '1']])
  const html = new TextDecoder().decode(pageOf(level).bytes)
  expect(html.match(/<\/script|<\/title|<!--|secret/g)).toEqual(['</title', '</script', '</script'])
  expect(unpackLevel(packLevel(level)).heroes[0].properties.size).toBe(0)
})

test('a picture that many levels use is in the page once', () => {
  const level = sketch(['@>'])
  level.look = { ...level.look, wall: `data:image/png;base64,${'AB'.repeat(500)}` }
  const words = { wall: 'data:image/png;base64,</script>' }
  const data = {
    title: 'é',
    story: { words },
    levels: Array(300).fill({ packed: packLevel(level) }),
  }
  const { text } = stringifyGameData(data)
  expect(text).toMatch(/^[\w+/=[\]",:;]{1000,3000}$/)
  expect(parseGameData(text)).toEqual(data)
})

test('a level is judged with all that can be carried into it', () => {
  const heroes = [{ health: 3 }]
  // Neither the shortest win nor the richest passes the potion.
  const first = sketch(['.@>'], { heroes, items: [{ x: 0, y: 0, health: 4 }] })
  const prepared = (row) => {
    const levels = [first, sketch([row], { heroes: [{ health: 50 }] })]
    const carryings = findCarryings(levels, ['health'], 60)
    return levels.map((level, at) => prepareLevel(level, { carrying: carryings[at] }))
  }
  expect(prepared('@5>')).toMatchObject([
    { warnings: ['level 1 can be won with 3 health, and then the rest cannot be'] },
    { winnable: 'yes', par: { turns: 2 }, warnings: [] },
  ])
  const { winnable, par, warnings } = prepared('@9>')[1]
  expect([winnable, par]).toEqual(['no', {}])
  expect(warnings[0]).toContain('with anything that can be carried into it')
})

test("a level that the game's proof did not get to is judged by its par", () => {
  const carrying = { carry: ['health'], arrival: null, isLost: false }
  const { winnable, par, warnings } = prepareLevel(sketch(['@.$']), { carrying })
  expect([winnable, par, warnings]).toEqual(['yes', { turns: 2 }, []])
})

test('a large maze is packed, and a page that is too large all the same says so', () => {
  const maze = generateLevel({ width: 501, height: 501 }, { algorithm: 'backtracker', seed: 1 })
  expect(pageOf(maze).bytes.length).toBeLessThan(35_000)
  expect(pageOf(maze, ' '.repeat(299_000)).warnings).toEqual([
    expect.stringContaining('over the usual 300 KB'),
  ])
})

test.each([
  [sketch(['@.']), 'no', 'it has no exit, and no gold'],
  [sketch(['@#$']), 'no', 'it cannot be cleared'],
  [
    sketch(['@.>'], {
      heroes: [{ health: 3 }],
      monsters: [{ x: 1, y: 0, damage: 1, maxDamage: 9 }],
    }),
    'yes',
    'lucky rolls',
  ],
])('warning %#', (level, winnable, warning) => {
  expect(prepareLevel(level)).toMatchObject({
    winnable,
    warnings: [expect.stringContaining(warning)],
  })
})
