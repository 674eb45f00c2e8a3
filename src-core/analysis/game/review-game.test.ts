import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arriveAt } from '../../game/arrival'
import { CARRIED, gameOf } from '../../game/game'
import { Simulation } from '../../simulation/simulation'
import { crowdedLevel } from '../solver/testing/dungeons'
import { everyPlay, hasSoftLock, healedPlays } from '../solver/testing/every-play'
import { keyed } from '../solver/testing/keyed'
import { crowdedPuzzle } from '../solver/testing/puzzles'
import { solutionLevel } from '../solver/variants'
import { Topology } from '../../topology/topology'
import { reviewGame, reviewInTurn } from './review-game'

const linesOf = ({ problems }) =>
  problems.map(({ severity, kind, message }) => `${severity} ${kind}: ${message}`)
const golem = (x) => ({ x, y: 0, name: 'Golem', damage: 1, health: 2, defense: 1 })
const sword = { x: 0, y: 0, attack: 1 }

/** Plays the wins in turn, each from what the last one left, and gives that. */
function playOut({ levels, carry }, plays) {
  return plays.reduce((arrival, { script, seed }, index) => {
    const level = solutionLevel(arriveAt(levels[index].level, carry, arrival), 0, script)
    const { end, heroes } = new Simulation(level, seed).run()
    expect(end === 'cleared' || heroes[0].fate === 'escaped').toBe(true)
    return heroes[0]
  }, null)
}

test('a sword that can be left behind strands the hero two levels on', () => {
  const levels = [
    keyed(['.@>'], { items: [sword] }),
    keyed(['@.>']),
    keyed(['@.>'], { monsters: [golem(1)] }),
  ]
  const game = gameOf(levels, { carry: ['attack'] })
  const review = reviewGame(game)
  expect(linesOf(review)).toEqual([
    'warning stranded: level 1 can be won with 1 attack, and then the rest cannot be',
  ])
  expect([review.winnable, review.levels.flatMap(linesOf)]).toEqual(['yes', []])
  expect(playOut(game, review.win).attack).toBe(2)
  expect(review.problems[0]).toMatchObject({ level: 0, plays: [{ script: 'd' }] })

  expect(linesOf(reviewGame(gameOf(levels)))).toEqual([
    'error game-unwinnable: the game cannot be won: level 3 cannot be won',
  ])
})

test('levels that each can be won may not be winnable in turn', () => {
  const review = reviewGame(gameOf([keyed(['@6>']), keyed(['@6>'])], { carry: ['health'] }))
  expect(review.problems).toMatchObject([{ kind: 'game-unwinnable', level: 1 }])
  expect(review.levels[1].problems[0].reason.message).toBe(
    'Ada is 2 health short at Ogre6 at (1, 0)',
  )
})

test('a key is of use to a later level, and a soft lock from any arrival counts', () => {
  const review = reviewGame(gameOf([keyed(['rr@>']), keyed(['R@R>'])], { carry: ['keys'] }))
  expect(review.levels.map(linesOf)).toEqual([
    [],
    [
      'error soft-lock: soft lock: Ada can open the red door at (0, 0), and then reach no exit any more, after arriving with 1 red key',
    ],
  ])
})

test('after an edit, only that level and those whose arrivals change are reviewed again', () => {
  const memory = new WeakMap()
  const review = (levels) => [...reviewInTurn(gameOf(levels, { carry: ['health'] }), {}, memory)]
  const levels = ['@1>', '@2>', '@3>', '@1>'].map((row) => keyed([row]))
  const before = review(levels)
  const keptWith = (row) => {
    const edited = levels.with(1, keyed([row]))
    const after = review(edited)
    expect(after).toEqual(reviewGame(gameOf(edited, { carry: ['health'] })).levels)
    return after.map((one, index) => one === before[index])
  }
  expect(keptWith('@.2>')).toEqual([true, false, true, true])
  expect(keptWith('@9>')).toEqual([true, false, false, false])
})

test('a search that ends early says so', () => {
  const game = gameOf([crowdedLevel(3), keyed(['@6>'])], { carry: CARRIED })
  const review = reviewGame(game, { work: 10 })
  expect([review.winnable, review.isFinal, review.problems[0].kind]).toEqual([
    'unknown',
    false,
    'undecided',
  ])
})

test('agrees with trying every play of every level from every arrival', () => {
  const seen = { yes: 0, no: 0, stranded: 0 }
  const winnableAtACost = (seed) => {
    for (; ; seed++) {
      const level = seed % 2 ? crowdedLevel(seed) : crowdedPuzzle(seed, ['still'])
      const isCostly = ({ hasWon, health }) => hasWon && health < level.heroes[0].health - 2
      if (everyPlay(level, { most: 200 })?.some(isCostly)) return level
    }
  }
  function agree(seeds, carry) {
    const game = gameOf(seeds.map(winnableAtACost), { carry: [...new Set(['health', ...carry])] })
    carry = game.carry
    const review = reviewGame(game)
    let [arrivals, isStuck] = [[null], false]
    for (const [index, { level: own }] of game.levels.entries()) {
      const levels = arrivals.map((arrival) => arriveAt(own, carry, arrival))
      const wins = levels.map((level) => {
        const { keyNames } = new Topology(level)
        return everyPlay(level)
          .filter(({ hasWon }) => hasWon)
          .map(({ health, gold, checkpoint: { attack, defense, keys } }) => {
            const held = [...keys].flatMap((key, at) =>
              at % 3 === 1 ? Array(keys[at + 1]).fill(keyNames[key]) : [],
            )
            return { health, gold, attack: attack[0], defense: defense[0], keys: held.sort() }
          })
      })
      if (levels.length > 0) {
        const mayLock =
          own.exits.length > 0 && levels.some((level) => hasSoftLock(healedPlays(level)))
        expect(review.levels[index].problems.some(({ kind }) => kind === 'soft-lock')).toBe(mayLock)
      }
      isStuck ||= wins.some(({ length }) => length === 0)
      arrivals = [
        ...new Map(
          wins.flat().map((win) => [JSON.stringify(carry.map((part) => win[part])), win]),
        ).values(),
      ]
      fc.pre(arrivals.length < 25)
    }
    const expected = arrivals.length === 0 ? ['game-unwinnable'] : isStuck ? ['stranded'] : []
    expect(review.problems.map(({ kind }) => kind)).toEqual(expected)
    if (review.win) playOut(game, review.win)
    if (expected[0] === 'stranded') playOut(game, review.problems[0].plays)
    seen[expected[0] === 'stranded' ? 'stranded' : review.winnable]++
  }
  const seeds = fc.array(fc.nat(), { minLength: 3, maxLength: 3 })
  fc.assert(
    fc.property(fc.noBias(fc.noShrink(seeds)), fc.subarray([...CARRIED], { minLength: 2 }), agree),
    { numRuns: Number(process.env.SOLVER_RUNS ?? 40) },
  )
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(1)
})
