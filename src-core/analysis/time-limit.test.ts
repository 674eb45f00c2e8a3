import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { gameOf } from '../game/game'
import { parseTarget } from '../level/target'
import { prepareLevel } from '../publish/prepare'
import { sketch } from '../simulation/testing/levels'
import { checkTargets } from '../tune/check-targets'
import { reviewGame } from './game/review-game'
import { TimeLimit } from './time-limit'

let now
beforeEach(() => {
  now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now)
})
afterEach(() => vi.restoreAllMocks())

test('jobs that each use up their share end with the limit, and none goes without', () => {
  const limit = new TimeLimit(10)
  for (let jobs = 20; jobs > 0; jobs--) {
    const share = limit.shareOf(jobs)
    expect(share).toBeGreaterThan(0.04)
    now += 1000 * share
  }
  expect(now).toBeCloseTo(10_000)
})

test('the first job begins however late it is, and later ones do not', () => {
  const limit = new TimeLimit(1)
  now = 5000
  expect(limit.shareOf(2)).toBeGreaterThan(0)
  now = 5200
  expect(limit.shareOf(1)).toBe(0)
})

test('the seconds are for a whole game, and nothing is claimed of the levels that are left', () => {
  const game = gameOf([sketch(['@.>']), sketch(['@.>']), sketch(['@#>'])])
  const review = reviewGame(game, { seconds: 1, onLevel: () => (now += 600) })
  expect(review.levels.map(({ problems }) => problems.map(({ kind }) => kind))).toEqual([
    [],
    [],
    ['undecided'],
  ])
  expect(review).toMatchObject({ winnable: 'unknown', isFinal: false })
  expect(reviewGame(game, { seconds: 1 }).winnable).toBe('no')
})

test('a target that there is no time for is undecided, and not missed', async () => {
  const level = Object.assign(sketch(['@.>']), {
    targets: ['runner:escape=0', 'par=9'].map((text) => parseTarget(text)),
  })
  const kinds = async (seconds) => (await checkTargets(level, { seconds })).map(({ kind }) => kind)
  expect(await kinds(60)).toEqual(['target-missed', 'target-missed'])
  expect(await kinds(0)).toEqual(['undecided', 'undecided'])
})

test('a level that there is no time for is published with no par, and a warning', () => {
  expect(prepareLevel(sketch(['@.>']), { seconds: 0 })).toMatchObject({
    winnable: 'unknown',
    par: { turns: undefined },
    warnings: [expect.stringContaining('in the time')],
  })
})
