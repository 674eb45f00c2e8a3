import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readGame, readLevel } from '../formats/index'
import { runBatch } from '../simulation/batch/run-batch'
import { checkLevel } from './check'
import { reviewGame } from './game/review-game'
import { study } from './solver/study'
import { judge } from './solver/verdict'

test.each(['dragon-keep', 'warlock-tower', 'haunted-hedges'])(
  '%s can be won, has no problems, and is no sure thing',
  async (name) => {
    const { level, warnings } = readLevel(readFileSync(`resources/samples/${name}.mazewright`))
    const limits = { work: 7_000_000 }
    expect(judge(level, limits)).toMatchObject({ winnable: 'yes', softLock: 'none' })
    expect([...warnings, ...checkLevel(level, limits)]).toEqual([])
    const { heroes } = await runBatch(level, { runs: 300, seed: 1 })
    expect(heroes[0].escape.mean).toBeGreaterThan(0.3)
    expect(heroes[0].escape.mean).toBeLessThan(0.8)
  },
)

test.each(['doorstop', 'frost-hollow', 'robber-hall'])(
  '%s has no problems, and no win does without any of its pieces',
  (name) => {
    const { level, warnings } = readLevel(readFileSync(`resources/samples/${name}.mazewright`))
    const limits = { work: 30_000_000 }
    expect(judge(level, limits)).toMatchObject({ winnable: 'yes', softLock: 'none' })
    expect([...warnings, ...checkLevel(level, limits)]).toEqual([])
    expect(study(level, limits).needless.filter(({ list }) => list !== 'signs')).toEqual([])
  },
)

test('Overdue is proven as a whole, and no win of a level strands the hero', () => {
  const { game, warnings } = readGame(readFileSync('resources/samples/overdue.mazegame'))
  expect(warnings).toEqual([])
  expect(reviewGame(game, { work: 60_000_000 })).toMatchObject({
    winnable: 'yes',
    problems: [],
    isFinal: true,
  })
})
