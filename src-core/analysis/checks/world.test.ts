import { expect, test } from 'vitest'
import { checkLevel, reviewLevel } from '../check'
import { keyed } from '../solver/testing/keyed'

const lines = (level, limits?) =>
  checkLevel(level, limits).map(
    ({ kind, message, reason }) => `${kind}: ${reason?.message ?? message}`,
  )
const golem = (x, more?) => ({ x, y: 0, name: 'Golem', damage: 2, health: 5, defense: 3, ...more })
const portal = (x, to) => ({ x, y: 0, to: { x: to, y: 0 } })

test.each([
  ['@Rr>', {}, 'exit-locked: the red key at (2, 0) lies behind its own door at (1, 0)'],
  ['@R>', {}, 'exit-locked: there is no key for the red door at (1, 0)'],
  [
    'r#@R>',
    {},
    'exit-locked: no way leads to the red key at (0, 0), which opens the red door at (3, 0)',
  ],
  [
    'rB@Rb>',
    {},
    'exit-locked: the red key at (0, 0) lies behind the blue door at (1, 0), and the blue key at (4, 0) lies behind the red door at (3, 0)',
  ],
  ['y@YyYYy>', {}, 'exit-locked: 3 yellow doors stand on the way, and only 2 keys before them'],
  [
    'r.@.#.R>',
    { portals: [portal(1, 0), portal(3, 5)] },
    'exit-locked: whichever way the hero takes, a portal leaves behind something it needs',
  ],
  ['@994>', {}, 'exit-deadly: Ada is 12 health short at Ogre4 at (3, 0)'],
  ['r6@R6>', {}, 'exit-deadly: Ada is 2 health short at Ogre6 at (4, 0)'],
  [
    '@6.>',
    { traps: [{ x: 2, y: 0, damage: 5 }] },
    'exit-deadly: Ada is 1 health short at the trap at (2, 0)',
  ],
  [
    '.@.>',
    { monsters: [golem(2)], items: [{ x: 0, y: 0, attack: 2 }] },
    "exit-deadly: Ada's attack, at most 3, cannot hurt Golem at (2, 0), whose defense is 3",
  ],
  ['6@6', {}, 'cannot-clear: Ada is 2 health short at Ogre6 at (2, 0)'],
  ['$Rr@R$', {}, 'cannot-clear: 2 red doors stand on the way, and only 1 key before them'],
])('says why %s cannot be won', (row, rest, expected) => {
  expect(lines(keyed([row], rest))[0]).toBe(expected)
})

test('gold behind a monster that no hero survives is not within reach', () => {
  expect(lines(keyed(['>@92$']))).toEqual([
    'monster-unbeatable: no hero can ever beat Ogre2 at (3, 0) and live',
    'gold-deadly: no hero can reach 5 gold at (4, 0) alive on its own',
  ])
  expect(lines(keyed(['>@9.2$'], { items: [{ x: 3, y: 0, health: 1 }] }))).toEqual([])
  expect(lines(keyed(['>@92$@'], { heroes: [{}, { health: 11 }] }))).toEqual([])
})

test('a sword counts only if it can be had before the fight', () => {
  const withSword = (x) =>
    lines(keyed(['>@...'], { monsters: [golem(3)], items: [{ x, y: 0, attack: 9 }] }))
  expect(withSword(2)).toEqual([])
  expect(withSword(4)).toEqual([
    'monster-unbeatable: no hero can ever beat Golem at (3, 0) and live',
    'item-unreachable: no hero can reach the item at (4, 0) alive on its own',
  ])
})

test('keys and doors that do nothing', () => {
  expect(lines(keyed(['b@>']))).toEqual(['key-unused: the blue key at (0, 0) opens nothing'])
  expect(lines(keyed(['.R@>']))).toEqual([
    'door-keyless: the level has no key for the red door at (1, 0)',
  ])
  const around = (way) => lines(keyed(['@rR.>', `#.${way}.#`]))
  expect(around('.')).toEqual(['door-bypassed: the red door at (2, 0) can be walked around'])
  expect([around('#'), around('3')]).toEqual([[], []])
})

test('a soft lock is an error, with its moves and its door or portal', () => {
  expect(checkLevel(keyed(['.R@rR>']))).toEqual([
    {
      kind: 'soft-lock',
      severity: 'error',
      message: 'soft lock: Ada can open the red door at (1, 0), and then reach no exit any more',
      place: { x: 1, y: 0 },
      hero: 0,
      script: 'daa',
    },
  ])
  expect(checkLevel(keyed(['r@.#.R>'], { portals: [portal(2, 4)] }))).toMatchObject([
    { message: expect.stringContaining('take the portal at (2, 0)'), script: 'd' },
  ])
})

test('a lucky win says so, and a patrol is solved exactly', () => {
  const verdict = (monster) => {
    const { problems, judgment } = reviewLevel(
      keyed(['@..>', '#.##'], { monsters: [{ x: 1, y: 0, ...monster }] }),
    )
    return [judgment.verdict.winnable, judgment.verdict.doubt, problems.map(({ kind }) => kind)]
  }
  expect(verdict({ damage: 2, maxDamage: 10 })).toEqual(['yes', null, []])
  expect(verdict({ damage: 2, maxDamage: 11 })).toEqual(['yes', 'luck', []])
  // From farther off, it steps aside before it gets to the hero.
  expect(verdict({ ...golem(2), movement: 'patrol', route: 'as' })).toEqual([
    'yes',
    null,
    ['patrol-blocked'],
  ])
  expect(verdict({ ...golem(1), movement: 'patrol', route: 'as' })).toEqual([
    'no',
    null,
    ['exit-deadly', 'patrol-blocked'],
  ])
  expect(verdict({ damage: 3, movement: 'chase' })).toEqual(['yes', null, []])
})

test('where nothing hurts, no exit is called deadly for want of time to say why', () => {
  const level = keyed(['y@YyYYy>'])
  const kindsWith = (work) => checkLevel(level, { work }).map(({ kind }) => kind)
  const kinds = Array.from({ length: 40 }, (_, step) => kindsWith(200 * step)).flat()
  expect(new Set(kinds)).toEqual(new Set(['undecided', 'exit-locked']))
})

test('a search that reaches its limit says so', () => {
  const level = keyed(['.R@rR>'])
  expect(reviewLevel(level, { work: 10 }).isFinal).toBe(false)
  expect(lines(level, { work: 10 })).toEqual([
    'undecided: the search reached its limit before it could tell whether the level can be won',
    'undecided: the search reached its limit before it could tell whether there is a soft lock',
  ])
})
