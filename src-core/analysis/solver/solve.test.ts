import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { Simulation } from '../../simulation/simulation'
import { levelOf } from '../../simulation/testing/levels'
import { solve } from './solve'
import { keyed } from './testing/keyed'
import { solutionLevel } from './variants'
import { judge } from './verdict'

const fixture = (name) =>
  levelOf(JSON.parse(readFileSync(new URL(`fixtures/${name}.mazewright`, import.meta.url), 'utf8')))

afterEach(() => vi.restoreAllMocks())

test('proves all of a floor of duels', () => {
  expect(solve(fixture('tower-1'), { work: 5e6 })).toMatchObject({
    exit: { health: 299 },
    shortest: { turns: 28 },
    softLock: null,
    proven: true,
  })
})

test('wins ten floors, improves as it goes, and does the same with the same work', () => {
  const level = fixture('tower-10')
  const healths = []
  const onProgress = ({ exit }) => exit && healths.push(exit.health)
  const { exit, proven, unproven } = solve(level, { work: 1e7, questions: ['exit'], onProgress })
  expect([proven, unproven]).toEqual([false, ['exit']])
  expect(healths).toEqual(healths.toSorted((a, b) => a - b))
  expect(healths[0]).toBeLessThan(exit.health)
  expect(new Simulation(solutionLevel(level, 0, exit.script), 1).run().heroes).toMatchObject([
    { fate: 'escaped', health: exit.health },
  ])
  expect(solve(level, { work: 2e6 })).toEqual(solve(level, { work: 2e6 }))
})

test('sees at once that a vault is out of reach', () => {
  expect(solve(fixture('slow-vault'), { work: 200_000 })).toMatchObject({
    haul: { gold: 22 },
    proven: true,
  })
})

test('stops at the first look at the clock after its time, or after it is canceled', () => {
  const level = fixture('tower-10')
  let looks = 0
  vi.spyOn(performance, 'now').mockImplementation(() => 100 * looks++)
  expect(solve(level, { seconds: 1 }).proven).toBe(false)
  expect(looks).toBeLessThan(15)

  const control = new AbortController()
  const onProgress = ({ exit }) => exit && control.abort()
  const solution = solve(level, { seconds: Infinity, signal: control.signal, onProgress })
  expect(solution).toMatchObject({ exit: { script: expect.any(String) }, proven: false })
})

test('a small level needs no time at all', () => {
  expect(solve(keyed(['.R@rR>']), { seconds: 0 })).toMatchObject({
    shortest: { turns: 3 },
    proven: true,
  })
})

test('damage is all that is taken, whatever potions give back', () => {
  const level = keyed(['@4.>'], { items: [{ x: 2, y: 0, health: 9 }] })
  expect(solve(level).exit).toEqual({ damage: 4, health: 15, script: 'ddd' })
})

test('fights early where that makes room for a potion on the way', () => {
  const level = keyed(['>.5@..'], {
    heroes: [{ maxHealth: 10 }],
    monsters: [{ x: 1, y: 0, damage: 9, health: 2 }],
    items: [
      { x: 4, y: 0, health: 5 },
      { x: 5, y: 0, attack: 1 },
    ],
  })
  expect(solve(level).exit).toEqual({ damage: 5, health: 10, script: 'adddaaaaa' })
})

test('where a monster wanders, only the soft lock is proven', () => {
  const level = keyed(['@.>'], {
    monsters: [{ x: 1, y: 0, damage: 2, maxDamage: 4, movement: 'wander' }],
  })
  expect(solve(level)).toMatchObject({
    exit: { health: 6 },
    haul: { optimal: false },
    proven: false,
    unproven: ['exit', 'haul', 'shortest'],
  })
})

test('a level with nothing to do cannot be won', () => {
  expect(judge(keyed(['@.']))).toEqual({
    aim: null,
    isSoftLockSure: true,
    winnable: 'no',
    doubt: null,
    win: null,
    softLock: 'none',
  })
})

test('vaults that only waste a key do not multiply the search for a soft lock', () => {
  const softLockWith = (spare) => {
    const [doors, vaults] = ['R#', '$#'].map((pair) => `#${pair.repeat(30)}#####`)
    return judge(keyed([`@${'r.'.repeat(30)}${spare}RrR>`, doors, vaults]), { work: 1e6 }).softLock
  }
  expect(softLockWith('r')).toBe('none')
  expect(softLockWith('.')).toMatchObject({ place: { y: 1 } })
})
