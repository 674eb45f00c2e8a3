import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readLevel } from '../../formats/index'
import { behaviorPlayer } from '../../level/player'
import { runBatchAs } from '../../players/play-as'
import puzzles from '../../simulation/fixtures/conformance-puzzles.json'
import { Simulation } from '../../simulation/simulation'
import { levelOf, sketch } from '../../simulation/testing/levels'
import { Play } from '../../simulation/timeline/play'
import { advise } from './advice'
import { describeOdds } from './describe-odds'
import { solve } from './solve'
import { crowdedPuzzle } from './testing/puzzles'
import { judge } from './verdict'

const AMPLE = { work: 50_000_000 }
const opened = (path) => readLevel(readFileSync(new URL(path, import.meta.url))).level
const asExpert = (level, runs, noise = 0) =>
  runBatchAs(level, behaviorPlayer('expert', noise), { runs, seed: 1 })

test.each(puzzles.bestOdds)('$name', async ({ level: file, chance }) => {
  const level = levelOf({ ...file, rules: { maxTurns: 100_000 } })
  const { low, high } = solve(level, AMPLE).odds
  expect(low).toBeCloseTo(chance, 5)
  expect(high).toBeCloseTo(chance, 5)
  for (const work of [0, 600, 1500, 3000, 6000, 12_000]) {
    const { odds } = solve(level, { work, questions: ['odds'] })
    expect(odds.low).toBeLessThanOrEqual(chance + 1e-6)
    expect(odds.high).toBeGreaterThanOrEqual(chance - 1e-6)
  }
  const { headline } = await asExpert(level, 20_000)
  expect(Math.abs(headline.mean - chance)).toBeLessThan(0.015)
})

test('the expert wins as often as the odds say, and they agree with the verdict', () => {
  const agree = (seed) => {
    const level = crowdedPuzzle(seed, ['wander', 'chase', 'patrol'])
    fc.pre(level.monsters.length > 0)
    level.rules = { ...level.rules, maxTurns: 3000 }
    const { low, high } = solve(level, { ...AMPLE, questions: ['odds'] }).odds
    expect(high - low).toBeLessThan(1e-6)
    expect(judge(level, AMPLE).winnable === 'no').toBe(high === 0)
    fc.pre(high > 0)
    level.heroes = [level.heroes[0].with({ behavior: 'expert' })]
    const run = new Simulation(level, 0)
    let wins = 0
    for (let seed = 0; seed < 300; seed++) {
      run.reset(seed)
      const { end, heroes } = run.run()
      wins += Number(end === 'cleared' || heroes[0].fate === 'escaped')
    }
    expect(Math.abs(wins / 300 - low)).toBeLessThanOrEqual(
      4.5 * Math.sqrt((low * (1 - low)) / 300) + 1e-6,
    )
  }
  fc.assert(fc.property(fc.noBias(fc.noShrink(fc.nat())), agree), { numRuns: 40 })
})

test('the expert takes the fewest turns, picks evenly among them, and slips at its noise', async () => {
  const level = opened('fixtures/patrols.mazewright')
  const [sharp, sloppy] = [await asExpert(level, 200), await asExpert(level, 200, 0.3)]
  expect([sharp.headline.mean, sharp.turns.mean]).toEqual([1, solve(level, AMPLE).shortest.turns])
  expect(sloppy.headline.mean).toBeLessThan(0.9)

  const square = sketch(['@.', '.>'], { heroes: [{ behavior: 'expert' }] })
  const firstSteps = Array.from({ length: 400 }, (_, seed) => new Simulation(square, seed))
  const rightward = firstSteps.filter((run) => run.step() && run.hero(0).x === 1).length
  expect(Math.abs(rightward - 200)).toBeLessThan(45)
})

test('a win that takes lucky rolls is a win, and says so', () => {
  const level = levelOf(puzzles.bestOdds[0].level)
  expect(judge(level, AMPLE)).toMatchObject({
    winnable: 'yes',
    doubt: 'luck',
    win: { script: 'dd' },
  })
  expect(solve(level, AMPLE)).toMatchObject({ shortest: null, proven: true })
})

test('a chaser is got past, but no play is called the best', () => {
  const level = opened('fixtures/chaser.mazewright')
  expect(judge(level, AMPLE)).toMatchObject({ winnable: 'yes', doubt: null })
  expect(solve(level, AMPLE)).toMatchObject({
    unproven: ['exit', 'haul', 'shortest'],
    odds: { low: 1, high: 1 },
  })
})

test.each([1, 2, 3, 4])(
  'a hint that is asked for on every turn leads out of Haunted Hedges: seed %i',
  (seed) => {
    const level = opened('../../../resources/samples/haunted-hedges.mazewright')
    const play = new Play(level, seed, 0)
    while (play.canMove && play.turn < 200) {
      play.move(advise(level, play.now, 0, { work: 30_000_000, shortens: true }).script[0])
    }
    expect(play.now.hero(0).fate).toBe('escaped')
  },
)

test.each([
  [1, 1, 'wins for sure'],
  [0, 0, 'cannot win'],
  [0.833333, 0.833334, 'wins 83% at best'],
  [0.9999, 0.99991, 'wins over 99% at best'],
  [0.405, 0.712, 'wins 40% to 72% at best'],
  [0.5, 1, 'wins at least 50%'],
  [0, 1, 'has odds that are not known yet'],
])('odds of %d to %d', (low, high, words) => expect(describeOdds({ low, high })).toBe(words))
