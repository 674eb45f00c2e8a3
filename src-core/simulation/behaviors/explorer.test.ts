import { expect, test } from 'vitest'
import { Engine } from '../engine/engine'
import { Board } from '../state/board'
import { scatteredWorld, sketch } from '../testing/levels'
import { plainRun } from '../testing/plain-simulation'

test.each([2, 3, 5])('beyond its sight, it keeps only a way that still holds: world %i', (seed) => {
  const counts = {
    heroes: 2,
    gold: 12,
    monsters: 60,
    traps: 10,
    exits: seed % 2,
    portals: seed % 3,
  }
  const level = scatteredWorld(seed, 26, ['explorer'], counts, { maxTurns: 50 })
  const engine = new Engine(new Board(level), { logged: true })
  for (const run of [1, 0]) {
    engine.start(run)
    engine.advance(Infinity, Infinity)
  }
  expect(engine.log.slice()).toEqual(plainRun(level, 0).events)
})

test('gold that it cannot stop on does not have it search all that it knows at every step', () => {
  const effortWith = (mark) => {
    const rows = ['#'.repeat(60), `@.${mark}${'.'.repeat(57)}`, `###${'.'.repeat(57)}`]
    const level = sketch([...rows, ...Array(37).fill(rows[2])], {
      heroes: [{ behavior: 'explorer' }],
      ice: [{ x: 2, y: 1 }],
      monsters: [{ x: 59, y: 39, damage: 1 }],
      rules: { maxTurns: 200 },
    })
    const engine = new Engine(new Board(level))
    engine.start(1)
    engine.advance(Infinity, Infinity)
    expect(engine.state.turn).toBe(200)
    return engine.effort
  }
  expect(effortWith('$')).toBeLessThan(1.2 * effortWith('.'))
})
