import { expect, test } from 'vitest'
import { estimateShare } from '../../simulation/batch/estimates'
import { sketch } from '../../simulation/testing/levels'
import { runContest } from './contest'

test('three wins on each of 30 levels are as sure as 90 wins of 90', async () => {
  const amount = { mean: 10, low: 4, high: 16 }
  const cell = { won: estimateShare(1, 3), gold: amount, turns: amount, replay: 1, failure: null }
  const stages = Array(30).fill({ name: 'hall', level: sketch(['@>']) })
  const entries = [
    { name: 'ann', player: {} },
    { name: 'bob', problem: 'unreadable' },
  ]
  const judges = [{ playCell: async () => cell }]
  const [ann, bob] = (await runContest(entries, stages, { judges, runs: 3, seed: 1 })).standings
  expect(ann.won).toEqual({ mean: 1, low: expect.closeTo(0.959, 3), high: 1 })
  expect(ann.gold.high).toBeCloseTo(10 + 6 / Math.sqrt(30))
  expect(bob.won).toEqual({ mean: 0, low: 0, high: 0 })
})
