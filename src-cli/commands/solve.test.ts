import { expect, test } from 'vitest'
import { keyed } from '#core/analysis/solver/testing/keyed'
import { sketch } from '#core/simulation/testing/levels'
import { jsonFrom, printed, refused, runOn } from '../testing/sketch-cli'

const level = sketch(['$7@3>#@.'])

test('solves for the first hero', () => {
  expect(jsonFrom(level, 'solve')).toEqual({
    exit: { damage: 3, health: 7, script: 'dd' },
    haul: { gold: 5, optimal: true, script: 'aadddd' },
    shortest: { turns: 2, script: 'dd' },
    softLock: null,
    odds: { low: 1, high: 1 },
    proven: true,
    unproven: [],
  })
  expect(runOn(level, 'solve')).toEqual(
    printed(
      0,
      'Safest way out: 3 damage, 7 health left, by dd',
      'Best haul: 5 gold, by aadddd',
      'Shortest win: 2 turns, by dd',
      'Soft lock: none for Ada',
    ),
  )
})

test('a hero who cannot get out has nulls, and status 0', () => {
  expect(runOn(level, 'solve', '--hero', 'Bo', '--json')).toEqual(
    printed(
      0,
      '{"exit":null,"haul":null,"shortest":null,"softLock":null,"odds":{"low":0,"high":0},"proven":true,"unproven":[]}',
    ),
  )
})

test('refuses a hero who is not there', () => {
  expect(runOn(level, 'solve', '--hero', 'Eve')).toEqual(refused('the level has "Ada" and "Bo"'))
  expect(runOn(sketch(['.>']), 'solve')).toEqual(refused('no hero'))
})

test('tells what is proven from what was only found', () => {
  const monsters = [{ x: 3, y: 0, damage: 2, maxDamage: 4, movement: 'chase' }]
  expect(runOn(keyed(['R@r.R>'], { monsters }), 'solve')).toEqual(
    printed(
      0,
      'Safest way out found, not proven best: 4 damage, 6 health left, by dddd',
      'Best haul found, not proven best: 0 gold, by dddd',
      'Shortest win found, not proven best: 4 turns, by dddd',
      'Soft lock: at (0, 0), by daa',
      'A perfect player wins for sure.',
      'The plays above take rolled damage at its worst.',
      'Monsters move by chance: those plays win with seed 1, and are no sure way.',
    ),
  )
})
