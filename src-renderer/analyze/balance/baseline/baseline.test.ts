import { runBatch } from '#core/simulation/batch/run-batch'
import { sketch } from '#core/simulation/testing/levels'
import { expect, test } from 'vitest'
import { pairFigures, unpairedFigures } from './baseline'

const played = (row, runs) => {
  const level = sketch([row], { heroes: [{ behavior: 'random' }], rules: { maxTurns: 12 } })
  return runBatch(level, { runs, seed: 1, keepsOutcomes: true })
}

test('one level has the same odds as itself, however many runs each side has', async () => {
  const [many, few] = [await played('@$..>', 2000), await played('@$..>', 281)]
  expect(many.headline.mean).not.toBe(few.headline.mean)
  for (const [before, after] of [
    [many, few],
    [few, many],
  ]) {
    const { headline, turns } = pairFigures(before, after)
    expect(headline).toMatchObject({ mean: after.headline.mean, change: { verdict: 'same' } })
    expect(turns.mean).toBe(after.turns.mean)
    expect(unpairedFigures(before.heroes[0], before, after).escape.isOfOtherSeeds).toBe(true)
  }
})

test('a longer baseline shows its odds on the seeds of the present batch', async () => {
  const { headline } = pairFigures(await played('@..>', 2000), await played('@...>', 281))
  expect(headline.mean).toBeCloseTo((await played('@..>', 281)).headline.mean, 10)
})
