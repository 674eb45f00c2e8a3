import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BEHAVIORS } from '../level/hero'
import { arbitraryWorld } from '../testing/arbitrary-world'
import { runBatch } from './batch/run-batch'
import { Engine } from './engine/engine'
import { FULL_LOG } from './engine/event-log'
import { describeEvent } from './events'
import { RunView } from './run-view'
import { Simulation } from './simulation'
import { Board } from './state/board'
import { sketch } from './testing/levels'
import { plainRun } from './testing/plain-simulation'
import { Timeline } from './timeline/timeline'

const positionsIn = (view, level) => level.monsters.map((_, index) => view.monsterPosition(index))

function playOut(engine, seed) {
  engine.start(seed)
  engine.advance(Infinity, Infinity)
}

describe('any world matches the plain simulation, by turns and all at once', () => {
  const numRuns = Number(process.env.WORLD_RUNS ?? 80)
  const matches = (level, firstSeed) => {
    const simulation = new Simulation(level, firstSeed)
    const whole = new Engine(new Board(level), { logged: true })
    // An engine that has played a while has a table, and one with no log is quicker with gold.
    const seasoned = new Engine(new Board(level))
    for (let run = 0; run < 20; run++) playOut(seasoned, run)
    for (const seed of [firstSeed, firstSeed + 1]) {
      const plain = plainRun(level, seed)
      const [events, positions] = [[], []]
      simulation.reset(seed)
      do {
        events.push(...simulation.events)
        positions.push(positionsIn(simulation, level))
      } while (simulation.step())
      expect([events, positions]).toEqual([plain.events, plain.monsterPositions])
      expect(simulation.result()).toEqual(plain.result)

      playOut(seasoned, seed)
      expect(new RunView(seasoned).result()).toEqual(plain.result)

      playOut(whole, seed)
      expect([whole.log.slice(), whole.state.turn]).toEqual([plain.events, plain.result.turns])
      expect(plain.visits.map((_, cell) => whole.state.visits.take(cell))).toEqual(plain.visits)
    }
  }
  const holds = (options) =>
    fc.assert(fc.property(arbitraryWorld(options), fc.nat(), matches), { numRuns })
  const still = { movement: fc.constant('still') }

  test.each(BEHAVIORS.filter((behavior) => behavior !== 'expert'))('%s', (behavior) => {
    const heroes = { behavior: fc.constant(behavior) }
    const most = { doors: 8, items: 10 }
    holds({ values: { heroes }, version: 2 })
    holds({ values: { heroes, monsters: still }, maxSide: 8, most, version: 2 })
    holds({ values: { heroes }, maxSide: 8 })
  })

  test('a crowd that only wanders, among monsters that move', () => {
    const heroes = { behavior: fc.constantFrom('random', 'runner'), noise: fc.constant(0) }
    holds({ values: { heroes }, most: { heroes: 40, monsters: 12, exits: 0 }, version: 2 })
  })

  test('all together, in a crowd', () => {
    for (const version of [2, 3]) holds({ maxSide: 9, most: { heroes: 24, monsters: 12 }, version })
  })
})

test('a run is the same with the shortcuts and without', () => {
  const agree = (level, seed) => {
    const [quick, plain] = [true, false].map((takesShortcuts) => {
      const engine = new Engine(new Board(level, undefined, takesShortcuts), { logged: true })
      playOut(engine, seed)
      return [engine.log.slice(), new RunView(engine).result()]
    })
    expect(quick).toEqual(plain)
  }
  fc.assert(fc.property(arbitraryWorld({ version: 2, maxSide: 8 }), fc.nat(), agree))
})

test('a checkpoint holds after the run has gone another way', () => {
  const items = [0, 2].map((x) => ({ x, y: 0, key: x ? 'blue' : 'red' }))
  const engine = new Engine(new Board(sketch(['.@.>'], { items })))
  const go = (move) => engine.step(new Map([[0, move]]))
  engine.start(1)
  const start = engine.checkpoint()
  go('a')
  const withRed = engine.checkpoint()
  engine.restore(start)
  go('d')
  engine.restore(withRed)
  const view = new RunView(engine)
  expect([view.hero(0).keys, view.itemAt(0, 0), view.itemAt(2, 0).key]).toEqual([
    ['red'],
    undefined,
    'blue',
  ])
})

test('a timeline shows any turn of any world, in any order', () => {
  const shows = (level, seed, turns) => {
    const cells = [...level.maze.cells.keys()].map((cell) => level.maze.positionOf(cell))
    const look = (view) => ({
      result: view.result(),
      monsters: positionsIn(view, level),
      things: cells.map(({ x, y }) =>
        [view.monsterAt(x, y), view.itemAt(x, y), view.doorAt(x, y)].map((thing) => thing?.id),
      ),
    })
    const simulation = new Simulation(level, seed)
    const looks = [look(simulation)]
    while (simulation.step()) looks.push(look(simulation))
    const timeline = new Timeline(level, seed)
    for (const turn of turns) {
      timeline.seek(turn)
      expect(look(timeline.now)).toEqual(looks[Math.min(turn, looks.length - 1)])
      const before = looks[Math.max(0, timeline.turn - 1)].monsters
      for (const mover of timeline.places.movers) {
        const cell = timeline.places.previousMonsterCells[mover]
        expect(cell < 0 ? null : level.maze.positionOf(cell)).toEqual(before[mover])
      }
    }
  }
  fc.assert(fc.property(arbitraryWorld(), fc.nat(), fc.array(fc.nat(40), { minLength: 6 }), shows))
})

const adventure = () =>
  sketch(['@.......', '@.######', '@.######'], {
    heroes: ['dddddd', 'd', 'd'].map((script) => ({ behavior: 'script', script, maxHealth: 12 })),
    items: [{ x: 1, y: 0, name: 'Chest', key: 'red', health: 5, attack: 2 }],
    doors: [{ x: 2, y: 0, key: 'red' }],
    traps: [
      { x: 3, y: 0, name: 'Spikes', damage: 4 },
      { x: 1, y: 1, damage: 11 },
    ],
    portals: [{ x: 4, y: 0, to: { x: 7, y: 0 } }],
    monsters: [{ x: 1, y: 2, name: 'Golem', damage: 1, health: 5, defense: 1 }],
  })

test('events read as sentences', () => {
  const timeline = new Timeline(adventure(), 1)
  timeline.explore()
  expect(timeline.events.slice().map((event) => describeEvent(event, timeline.heroes))).toEqual([
    'Ada takes Chest at (1, 0) and gains the red key, 2 health (12 now) and 2 attack',
    'Bo steps on a trap at (1, 1) and dies of 11 damage',
    'Cy cannot hurt Golem at (1, 2) and is slain',
    'Ada unlocks a door at (2, 0) and spends the red key',
    'Ada steps on Spikes at (3, 0) and loses 4 health (8 left)',
    'Ada takes a portal at (4, 0) to (7, 0)',
  ])
})

test('a batch names the monsters and traps that slay, where they start', async () => {
  const level = adventure()
  level.monsters = [level.monsters[0].with({ movement: 'patrol', route: 'a' })]
  level.heroes = level.heroes.map((hero, index) =>
    index === 2 ? hero.with({ script: '.' }) : hero,
  )
  const { deadliest, deaths } = await runBatch(level, { runs: 3, seed: 1 })
  expect(deadliest).toMatchObject([
    { name: 'a trap', x: 1, y: 1, count: 3 },
    { name: 'Golem', x: 1, y: 2, count: 3 },
  ])
  expect(deaths[1]).toMatchObject({ x: 0, y: 2 })
})

test('an observer hears of each harm, and of the cells that it watches', () => {
  const engine = new Engine(new Board(adventure()))
  const heard = []
  engine.observe({
    watched: [0, 7],
    onVisit: (hero, cell) => heard.push(`${engine.state.turn}: ${hero} on ${cell}`),
    onEvent: (type, _, index, amount) => amount > 0 && heard.push(`${type} ${index} ${amount}`),
  })
  engine.start(1)
  engine.advance(4, Infinity)
  expect(heard).toEqual(['0: 0 on 0', 'take 0 2', 'fatal-trap 1 11', 'trap 0 4', '4: 0 on 7'])
})

test('a level can have any number of different keys', () => {
  const keyed = (first) =>
    Array.from({ length: 40 }, (_, i) => ({ x: first + i, y: 0, key: `k${i}` }))
  const level = sketch([`@${'.'.repeat(80)}>`], {
    heroes: [{ behavior: 'runner' }],
    items: keyed(1),
    doors: keyed(41),
  })
  expect(new Simulation(level, 1).run()).toMatchObject({
    turns: 81,
    heroes: [{ fate: 'escaped', keys: [] }],
  })
})

test('a duel can cost more than 32 bits hold', () => {
  const level = sketch(['@.'], {
    heroes: [{ behavior: 'hunter' }],
    monsters: [{ x: 1, y: 0, damage: 1e6, health: 1e6 }],
    rules: { ranges: 'wide' },
  })
  expect(new Simulation(level, 1).run().heroes[0].health).toBe(10 - 999_999e6)
})

test('the log of an endless round of stairs stops growing', () => {
  const level = sketch(['@.'], {
    portals: [{ x: 1, y: 0, to: { x: 0, y: 0 } }],
    rules: { maxTurns: FULL_LOG + 100 },
  })
  const timeline = new Timeline(level, 1)
  timeline.explore()
  expect([timeline.explored, timeline.events.length]).toEqual([FULL_LOG + 100, FULL_LOG])
})
