import { solve } from '#core/analysis/solver/solve'
import { sketch } from '#core/simulation/testing/levels'
import { expect, it } from 'vitest'
import { waysOf } from './ways'

const shortestOf = (level) => waysOf(solve(level, { work: 1_000_000 }), level, false).at(-1)
function withMonster(rows, values) {
  const level = sketch(rows, { heroes: [{ health: 5 }] })
  level.monsters = level.monsters.map((monster) => monster.with(values))
  return level
}

it('rules out every way once the verdict has proven the hero trapped', () => {
  const solution = {
    exit: null,
    haul: null,
    shortest: null,
    unproven: ['exit', 'haul', 'shortest'],
  }
  const standings = (isTrapped) =>
    waysOf(solution, sketch(['@>']), isTrapped).map(({ standing }) => standing)
  expect(standings(false)).toEqual(Array(3).fill('not ruled out'))
  expect(standings(true)).toEqual(Array(3).fill('proven'))
})

it('says that a proof of no way out means the worst rolls', () => {
  expect(shortestOf(withMonster(['@1>'], { maxDamage: 9 }))).toMatchObject({
    outcome: 'It cannot get out alive with the worst rolls',
    standing: 'proven',
  })
})

it('proves a way past a patrol, and offers none past a wanderer as sure', () => {
  const rows = ['@..>', '.1..']
  expect(shortestOf(withMonster(rows, { movement: 'patrol', route: 'da' })).standing).toBe('proven')
  expect(shortestOf(withMonster(rows, { movement: 'wander' })).standing).toBe('no sure way')
})
