import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLevel } from '../../formats/index'
import { arbitraryWorld } from '../../testing/arbitrary-world'
import { Engine } from '../engine/engine'
import { Simulation } from '../simulation'
import { Board } from '../state/board'
import { scatteredWorld, sketch } from '../testing/levels'
import { plainRun } from '../testing/plain-simulation'
import { variantOf } from '../variant'

const sample = (name) =>
  readLevel(readFileSync(new URL(`../../../resources/samples/${name}.mazewright`, import.meta.url)))
    .level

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

test.each([15, 33, 40])('its near searches agree with the plain rules: %i cells a side', (side) => {
  const counts = { heroes: 3, gold: 10, monsters: side, traps: 5, doors: 4, items: 4, noise: 0 }
  const level = scatteredWorld(side, side, ['explorer'], counts, { maxTurns: 40 })
  const engine = new Engine(new Board(level), { logged: true })
  engine.start(0)
  engine.advance(Infinity, Infinity)
  expect(engine.log.slice()).toEqual(plainRun(level, 0).events)
})

test('back on its way after random steps, it weighs again what was too far off before', () => {
  const { heroes, rules } = sample('sea-caves')
  const level = variantOf(sample('sea-caves'), {
    heroes: heroes.map((hero) => hero.with({ behavior: 'explorer' })),
    rules: { ...rules, maxTurns: 85 },
  })
  expect(new Simulation(level, 173).run().heroes[1]).toMatchObject({ x: 34, y: 7 })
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

test('precedents change no run', () => {
  const heroes = { behavior: fc.constant('explorer') }
  const agree = (level) => {
    const board = new Board(variantOf(level, { heroes: level.heroes.slice(0, 1) }))
    const [quick, plain] = [true, false].map((isUnwatched) => {
      const engine = new Engine(board, { logged: true, isUnwatched })
      return Array.from({ length: 30 }, (_, seed) => {
        engine.start(seed)
        engine.advance(Infinity, Infinity)
        return JSON.stringify([engine.log.slice(), engine.state.snapshot()])
      })
    })
    expect(quick).toEqual(plain)
  }
  fc.assert(fc.property(arbitraryWorld({ values: { heroes }, version: 2 }), agree), { numRuns: 40 })
  for (const level of ['dragon-keep', 'warlock-tower'].map(sample)) {
    agree(variantOf(level, { heroes: [level.heroes[0].with({ behavior: 'explorer' })] }))
  }
})

test('a batch spares it the looks and searches that earlier runs have made', () => {
  const level = sketch(['@' + '.'.repeat(38) + '>'], { heroes: [{ behavior: 'explorer' }] })
  const engine = new Engine(new Board(level), { isUnwatched: true })
  const [first, second] = [1, 2].map((seed) => {
    engine.start(seed)
    engine.advance(Infinity, Infinity)
    return engine.state.effort
  })
  expect([engine.heroSteps, second]).toEqual([2 * 39, first])
})
