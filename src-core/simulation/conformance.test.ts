import { expect, test } from 'vitest'
import { readLevel } from '../formats/index'
import { runBatch } from './batch/run-batch'
import puzzles from './fixtures/conformance-puzzles.json'
import world from './fixtures/conformance-world.json'
import classic from './fixtures/conformance.json'
import { Simulation } from './simulation'
import { levelOf } from './testing/levels'

const opened = (file) => readLevel(JSON.stringify(file)).level
const casesOf = (part) => [
  ...classic[part].map((each) => ({ ...each, open: levelOf })),
  ...[...world[part], ...puzzles[part]].map((each) => ({ ...each, open: opened })),
]

test.each(casesOf('runs'))('$name', ({ open, level, result }) => {
  for (const seed of [0, 1, 2 ** 32 - 1]) {
    expect(new Simulation(open(level), seed).run()).toMatchObject({ seed, ...result })
  }
})

test.each(casesOf('odds'))('$name', async ({ open, level, exact }) => {
  const runs = 40_000
  const report = await runBatch(open(level), { runs, seed: 1 })
  const expectNear = (found, { mean, sd }) =>
    expect(Math.abs(found.mean - mean)).toBeLessThanOrEqual((4.5 * sd) / Math.sqrt(runs) + 1e-9)
  expectNear(report.turns, exact.turns)
  exact.heroes.forEach((hero, index) => {
    for (const key of ['survival', 'escape', 'gold'])
      expectNear(report.heroes[index][key], hero[key])
  })
})
