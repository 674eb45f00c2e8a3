import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BEHAVIORS, Hero } from '../level/hero'
import { Level } from '../level/level'
import { arbitraryLevel } from '../testing/arbitrary-level'
import { Engine } from './engine/engine'
import { describeEvent } from './events'
import { Simulation } from './simulation'
import { Board } from './state/board'
import { sketch } from './testing/levels'
import { plainRun } from './testing/plain-simulation'

const anySeed = fc.integer({ min: 0, max: 2 ** 32 - 1 })

function playLogged(simulation) {
  const events = simulation.events
  while (simulation.step()) events.push(...simulation.events)
  return { result: simulation.result(), events }
}

describe('matches the plain simulation, fresh and after a reset', () => {
  const matches = (level, firstSeed, secondSeed) => {
    const simulation = new Simulation(level, firstSeed)
    for (const seed of [firstSeed, secondSeed]) {
      const { result, events } = plainRun(level, seed)
      expect(playLogged(simulation)).toEqual({ result, events })
      simulation.reset()
      expect(simulation.run()).toEqual(result)
      expect(simulation.events).toEqual(events.filter(({ turn }) => turn === result.turns))
      simulation.reset(secondSeed)
    }
  }

  test.each(BEHAVIORS.filter((behavior) => behavior !== 'expert'))('%s', (behavior) => {
    fc.assert(fc.property(arbitraryLevel({ behaviors: [behavior] }), anySeed, anySeed, matches))
  })

  test('all together, in a crowd', () => {
    fc.assert(fc.property(arbitraryLevel({ maxSide: 9, maxHeroes: 12 }), anySeed, anySeed, matches))
  })

  test('on long routes that other heroes open and spoil', () => {
    const seekers = ['cautious', 'hunter', 'cautious', 'collector']
    const level = sketch(
      [
        '@.......#...9..$',
        '.##.###.#.#####.',
        '.2....#...8....@',
        '.####.#.###.###.',
        '....3...$#..1...',
        '@##.####.#.###7#',
        '....4..@.9...$.>',
      ],
      {
        heroes: seekers.map((behavior, i) => ({
          behavior,
          health: i === 1 ? 40 : 6,
          noise: i / 8,
        })),
        rules: { maxTurns: 80 },
      },
    )
    fc.assert(fc.property(fc.constant(level), anySeed, anySeed, matches), { numRuns: 30 })
  })
})

test('gold is conserved on every turn, and the level is never changed', () => {
  const conserves = (level, seed) => {
    const before = level.clone()
    const floor = [...level.maze.cells.keys()].filter((cell) => level.maze.cells[cell])
    const atStart = floor.reduce((sum, cell) => sum + level.terrain.gold[cell], 0)
    const positions = floor.map((cell) => level.maze.positionOf(cell))
    const simulation = new Simulation(level, seed)
    do {
      const lying = positions.reduce((sum, { x, y }) => sum + simulation.goldAt(x, y), 0)
      const held = simulation.heroes.reduce((sum, { wallet }) => sum + wallet, 0)
      expect([simulation.goldLeft, lying + held + simulation.goldLost]).toEqual([lying, atStart])
    } while (simulation.step())
    expect(level).toEqual(before)
  }
  fc.assert(fc.property(arbitraryLevel(), anySeed, conserves))
})

test('a wallet outgrows 32 bits', () => {
  const level = Level.blank(100, 50, {
    heroes: [new Hero(0, 0, 'Ada', 1, { behavior: 'collector' })],
    rules: { maxTurns: 100_000 },
  })
  level.terrain.gold.fill(1_000_000)
  expect(new Simulation(level, 1).run()).toMatchObject({ end: 'cleared', heroes: [{ gold: 5e9 }] })
})

test('editing the level does not reach a run of it', () => {
  const level = sketch(['@$.>'], { heroes: [{ behavior: 'runner' }] })
  const simulation = new Simulation(level, 1)
  level.maze.cells.fill(0)
  level.terrain.gold.fill(0)
  expect(simulation.run().heroes).toMatchObject([{ gold: 5, fate: 'escaped' }])
})

test('a crowd with nothing in reach searches its region once, not once a hero', () => {
  const rows = [...Array(20).fill('@...'.repeat(10)), '#'.repeat(40), '$'.padEnd(40, '#')]
  const heroes = Array(200).fill({ behavior: 'collector' })
  const engine = new Engine(new Board(sketch(rows, { heroes })))
  engine.start(1)
  engine.step()
  expect(engine.effort - engine.heroSteps).toBeLessThan(2 * 20 * 40)
})

test('the first move is even over seeds 1 to 1,000', () => {
  const simulation = new Simulation(sketch(['...', '.@.', '...']), 0)
  const counts = {}
  for (let seed = 1; seed <= 1000; seed++) {
    simulation.reset(seed)
    simulation.step()
    const { x, y } = simulation.hero(0)
    counts[`${x},${y}`] = (counts[`${x},${y}`] ?? 0) + 1
  }
  expect(Object.keys(counts)).toHaveLength(4)
  for (const count of Object.values(counts)) expect(Math.abs(count - 250)).toBeLessThan(45)
})

test.each([
  [
    'a collector does not cross an exit for gold',
    'collector',
    ['@.>$'],
    { gold: 0, fate: 'escaped' },
  ],
  ['a collector goes round an exit', 'collector', ['@>$', '...'], { gold: 5, fate: 'escaped' }],
  ['a hunter fights, then leaves', 'hunter', ['3.@>'], { health: 2, fate: 'escaped' }],
  ['a runner fears nothing', 'runner', ['@9>', '...'], { fate: 'slain' }],
  ['a cautious hero goes round', 'cautious', ['@9>', '...'], { health: 5, fate: 'escaped' }],
  ['a cautious hero can afford its last point', 'cautious', ['@5$>'], { health: 0, gold: 5 }],
  ['a cautious hero waits if it must', 'cautious', ['9@6>'], { x: 1, fate: 'alive' }],
])('%s', (_, behavior, rows, hero) => {
  const level = sketch(rows, { heroes: [{ behavior, health: 5 }] })
  expect(new Simulation(level, 1).run().heroes).toMatchObject([hero])
})

test('events read as sentences', () => {
  const walk = (script, health) => ({ behavior: 'script', script, health })
  const level = sketch(['@$3.@>', '@$9...'], {
    heroes: [walk('ddddd', 10), walk('', 1), walk('dd', 2)],
  })
  const { events } = playLogged(new Simulation(level, 1))
  expect(events.map((event) => describeEvent(event, level.heroes))).toEqual([
    'Ada collects 5 gold at (1, 0)',
    'Cy collects 5 gold at (1, 1)',
    'Ada kills Ogre3 at (2, 0) and loses 3 health (7 left)',
    'Cy kills Ogre9 at (2, 1) but dies of 9 damage; 5 gold is lost',
    'Bo is defeated by Ada at (4, 0)',
    'Ada escapes at (5, 0) with 5 gold',
  ])
})

test('refuses an invalid level or seed', () => {
  const level = sketch(['@.'])
  expect(() => new Simulation(level, -1)).toThrow('the seed is -1')
  level.maze.cell(0, 0).open = false
  expect(() => new Simulation(level, 1)).toThrow('Ada is at (0, 0), a wall')
})
