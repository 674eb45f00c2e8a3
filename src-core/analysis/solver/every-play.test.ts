import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sideOf } from '../../maze/move'
import puzzles from '../../simulation/fixtures/conformance-puzzles.json'
import conformance from '../../simulation/fixtures/conformance-world.json'
import { Simulation } from '../../simulation/simulation'
import { levelOf } from '../../simulation/testing/levels'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { arbitraryWorld } from '../../testing/arbitrary-world'
import { reviewLevel } from '../check'
import { canProveSoftLock } from './soft-lock'
import { solve } from './solve'
import { crowdedLevel } from './testing/dungeons'
import { bestOfEveryPlay, everyPlay, hasSoftLock, healedPlays, notLost } from './testing/every-play'
import { crowdedPuzzle } from './testing/puzzles'
import { keyed } from './testing/keyed'
import { alone, atWorst, solutionLevel } from './variants'
import { judge } from './verdict'

const AMPLE = { work: 50_000_000 }
const MOST_STATES = 4000
const RUNS = Number(process.env.SOLVER_RUNS ?? 150)

function expectBest(level, best = bestOfEveryPlay(level, { most: MOST_STATES })) {
  fc.pre(best !== null)
  const { exit, haul, shortest, softLock, unproven, odds } = solve(level, AMPLE)
  expect({
    health: exit && exit.health,
    gold: haul && haul.gold,
    turns: shortest && shortest.turns,
    softLock: softLock !== null,
    unproven,
  }).toEqual({ ...best, unproven: canProveSoftLock(level) ? [] : ['softLock'] })
  if (best.turns !== null) expect(odds).toEqual({ low: 1, high: 1 })
  else expect(odds.high - odds.low).toBeLessThan(1e-8)

  const play = ({ script }) => new Simulation(solutionLevel(atWorst(level), 0, script), 1).run()
  const fate = level.exits.length > 0 ? 'escaped' : 'alive'
  if (exit) expect(play(exit).heroes).toMatchObject([{ fate, health: exit.health }])
  if (haul) expect(play(haul).heroes).toMatchObject([{ fate, gold: haul.gold }])
  if (shortest) expect(play(shortest)).toMatchObject({ turns: best.turns, heroes: [{ fate }] })
  if (softLock) expectLastStepToLose(level, softLock.script)
  expectReviewToAgree(level, best)
}

function expectLastStepToLose(level, script) {
  const states = healedPlays(level)
  const after = (moves) => [...moves].reduce((state, move) => state.next[sideOf(move)], states[0])
  const safe = notLost(states)
  expect([safe.has(after(script.slice(0, -1))), safe.has(after(script))]).toEqual([true, false])
}

/** The verdict is right and has its reason, and nothing that can be reached is said not to be. */
function expectReviewToAgree(level, best) {
  const { problems, judgment, isFinal } = reviewLevel(level, AMPLE)
  const { winnable, doubt, softLock } = judgment.verdict
  expect(isFinal).toBe(true)
  if (doubt !== 'luck') expect(winnable).toBe(best.turns === null ? 'no' : 'yes')
  else expect([winnable, best.turns]).toEqual(['yes', null])
  expect(softLock !== 'none').toBe(best.softLock)
  const states = everyPlay(atWorst(level))
  for (const { kind, place } of problems) {
    if (!/^(exit|monster|gold|item)-/.test(kind)) continue
    if (kind.startsWith('exit') && level.exits.some(({ when }) => when)) continue
    expect(states.some(({ x, y }) => x === place.x && y === place.y)).toBe(false)
  }
  if (winnable === 'no' && level.exits.length > 0) expect(problems[0].severity).toBe('error')
}

test.each([...conformance.solve, ...puzzles.solve])('$name', ({ level, best }) => {
  expect(bestOfEveryPlay(levelOf(level))).toEqual(best)
  expectBest(levelOf(level), best)
})

test('agrees with trying every play where order matters', () => {
  const levels = fc.noBias(fc.noShrink(fc.nat()))
  fc.assert(
    fc.property(levels, (seed) => expectBest(crowdedLevel(seed))),
    { numRuns: 2 * RUNS },
  )
})

test('agrees with trying every play on crowded puzzles', () => {
  const levels = fc.noBias(fc.noShrink(fc.nat()))
  fc.assert(
    fc.property(levels, (seed) => expectBest(crowdedPuzzle(seed))),
    { numRuns: 2 * RUNS },
  )
})

const sure = { monsters: { movement: fc.constantFrom('still', 'still', 'patrol', 'stalk') } }

test.each([
  ['of every kind of thing', arbitraryWorld({ maxSide: 5, values: sure })],
  [
    'of keys, doors and duels',
    arbitraryWorld({
      maxSide: 4,
      values: { monsters: { movement: fc.constantFrom('still', 'still', 'patrol') } },
      version: 2,
    }),
  ],
  ['of gold and monsters', arbitraryLevel({ maxSide: 4 })],
])('agrees with trying every play on levels %s', (_, anyLevel) => {
  const levels = anyLevel.filter(({ heroes }) => heroes.length > 0)
  fc.assert(
    fc.property(levels, (level) => expectBest(alone(level, 0))),
    { numRuns: RUNS / 2 },
  )
})

test('agrees on soft locks where there are many doors and keys', () => {
  const marks = fc.array(fc.constantFrom(...'RRRrrrBb..#'), { minLength: 15, maxLength: 15 })
  const agrees = (marks) => {
    const level = keyed(
      ['@__#>', '_#___', '___#_', '_#___'].map((row) => row.replace(/_/g, () => marks.pop())),
    )
    expect(judge(level, AMPLE).softLock !== 'none').toBe(hasSoftLock(healedPlays(level)))
  }
  fc.assert(
    fc.property(fc.noBias(marks), (marks) => agrees([...marks])),
    { numRuns: RUNS },
  )
})
