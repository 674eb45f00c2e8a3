import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BEHAVIORS } from '../level/hero'
import { TIE_RULES, WANDER_RULES } from '../level/rules'
import { Simulation } from './simulation'
import { sketch } from './testing/levels'

const DUNGEON = [
  '@..$.#..9.$',
  '.#...3..#..',
  '.@.$.#.@..7',
  '4#.###...#.',
  '$.@..2.$.8>',
  '#######9###',
  '.$..#.6.@.$',
]
const SEEDS = [0, 1, 20_251, 2 ** 32 - 1]

function summary(level, seed) {
  const { turns, end, heroes } = new Simulation(level, seed).run()
  const fates = heroes.map(
    ({ x, y, health, gold, fate }) => `${x},${y} ${health}h ${gold}g ${fate}`,
  )
  return `${turns} ${end} | ${fates.join(' | ')}`
}

// Users keep seeds. If this fails, mend the code: the fixture must never be rewritten.
test('seeds give what they gave when released, for every behavior and rule', () => {
  const lines = []
  for (const behavior of BEHAVIORS) {
    for (const wander of WANDER_RULES) {
      for (const tie of TIE_RULES) {
        const heroes = [0, 0.3, 0, 0.1, 0].map((noise, index) => {
          const script = ['sdddw', 'aa.dds', 'aaw.ss', 'wdd', 'adw'][index]
          return { behavior: index === 2 ? 'random' : behavior, noise, script, health: 8 }
        })
        const level = sketch(DUNGEON, { heroes, rules: { wander, tie, maxTurns: 120 } })
        for (const seed of SEEDS) {
          lines.push(`${behavior} ${wander} ${tie} ${seed}: ${summary(level, seed)}\n`)
        }
      }
    }
  }
  const released = readFileSync(new URL('fixtures/seeds-0.1.0.txt', import.meta.url), 'utf8')
  expect(lines.join('')).toBe(released)
})
