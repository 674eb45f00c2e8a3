import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isBiasedRoll, Random } from '../../../random'
import { arbitraryLevel } from '../../../testing/arbitrary-level'
import { arbitraryWorld } from '../../../testing/arbitrary-world'
import { sketch } from '../../testing/levels'
import { plainRun } from '../../testing/plain-simulation'
import { Board } from '../../state/board'
import { Engine } from '../engine'

function started(level, seed) {
  const engine = new Engine(new Board(level), { logged: true })
  engine.start(seed)
  return engine
}

const outcomeOf = ({ end, state, log }) => ({ end, turns: state.turn, events: log.slice() })

function plainOutcome(level, seed) {
  const { result, events } = plainRun(level, seed)
  return { end: result.end, turns: result.turns, events }
}

const rich = sketch(['@$1$.$2$', '$#$3$#$@', '4$.$9$$$', '$$#$.$#1', '@$2$$5$$'], {
  heroes: [{ health: 12 }, { health: 12 }, { health: 40 }],
  rules: { maxTurns: 400 },
})

test('many turns at once give every event of the plain simulation', () => {
  const levels = fc.oneof(fc.constant(rich), arbitraryLevel({ behaviors: ['random'] }))
  fc.assert(
    fc.property(levels, fc.nat(), (level, seed) => {
      const engine = started(level, seed)
      engine.advance(Infinity, Infinity)
      expect(outcomeOf(engine)).toEqual(plainOutcome(level, seed))
    }),
    { numRuns: 300 },
  )
})

test('fights and traps that are met late come to the same, on the same turns', () => {
  function played(level, seed, hearsGold) {
    const engine = new Engine(new Board(level))
    const { state } = engine
    const events = []
    const onEvent = (type, hero, ...rest) =>
      type !== 'collect' &&
      events.push([state.turn, hero, type, state.health[hero], ...rest].join())
    engine.observe({ onEvent, hearsGold })
    engine.start(seed)
    engine.advance(Infinity, Infinity)
    const { turn, cells, health, wallets, fates, tiles } = state
    return { end: engine.end, turn, cells, health, wallets, fates, tiles, events: events.sort() }
  }
  const values = {
    heroes: { behavior: fc.constant('random') },
    monsters: { movement: fc.constant('still'), maxDamage: fc.constant(null) },
  }
  const levels = fc.oneof(fc.constant(rich), arbitraryWorld({ values }))
  fc.assert(
    fc.property(levels, fc.nat(), (level, seed) => {
      expect(played(level, seed, false)).toEqual(played(level, seed, true))
    }),
    { numRuns: 1000 },
  )
})

test('a crowd on a big level clashes as in the plain simulation', () => {
  // Two bands of heroes, 4,096 cells apart, share their slots in the sieve of clashes.
  const row = (_, y) => (y % 16 < 2 ? '@.' : '.$').repeat(25).padEnd(256, '#')
  const rows = Array.from({ length: 20 }, row)
  const crowd = sketch(rows, { rules: { maxTurns: 30 } })
  const engine = started(crowd, 1)
  engine.advance(Infinity, Infinity)
  expect(engine.state.onGridCount).toBeLessThan(crowd.heroes.length - 20)
  expect(outcomeOf(engine)).toEqual(plainOutcome(crowd, 1))
})

test('runs that take turns do not disturb each other', () => {
  const engines = [1, 2].map((seed) => started(rich, seed))
  for (let turn = 0; turn <= rich.rules.maxTurns; turn += 5) {
    for (const engine of engines) engine.advance(turn, Infinity)
  }
  expect(engines.map(outcomeOf)).toEqual([1, 2].map((seed) => plainOutcome(rich, seed)))
})

test('a draw that would bias a roll is thrown away', () => {
  const seed = 2_826_091
  const random = new Random(seed)
  random.bits()
  expect(isBiasedRoll(random.bits())).toBe(true)

  const engine = started(rich, seed)
  engine.advance(Infinity, Infinity)
  expect(outcomeOf(engine)).toEqual(plainOutcome(rich, seed))
})
