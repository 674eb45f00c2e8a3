import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { GuidedSearch } from '../../behaviors/tables/guided-search'
import { Board } from '../../state/board'
import { scatteredWorld, sketch } from '../../testing/levels'
import { Engine } from '../engine'
import { Fence } from './fence'

const BEHAVIORS = ['cautious', 'collector', 'hunter', 'runner', 'random']
const some = (max, min = 0) => fc.integer({ min, max })
const worlds = fc
  .tuple(
    fc.nat(),
    some(22, 14),
    fc.subarray(BEHAVIORS, { minLength: 1, maxLength: 2 }),
    fc.record({
      heroes: some(5, 1),
      gold: some(20),
      monsters: some(25),
      items: some(8),
      doors: some(15),
      traps: some(10),
      exits: fc.constantFrom(0, 0, 1, 2),
      portals: fc.constantFrom(0, 0, 0, 2),
      noise: fc.constant(0),
    }),
    fc.constant({ maxTurns: 150 }),
  )
  .map((recipe) => ({ recipe, make: () => scatteredWorld(...recipe) }))

function finish(engine, seed) {
  engine.start(seed)
  engine.advance(Infinity, Infinity)
  return engine
}

/** One that has played enough to have its tables. */
function seasoned(level) {
  const engine = new Engine(new Board(level))
  for (let seed = 100; seed < 160; seed++) finish(engine, seed)
  return engine
}

function outcomeOf({ end, state }) {
  const { turn, cells, health, wallets, fates, tiles } = state
  const visits = Array.from(tiles, (_, cell) => state.visits.take(cell))
  return { end, turn, cells, health, wallets, fates, visits, tiles, dice: state.random.state }
}

/** The values that a method has returned. A spy would keep each of its millions of calls. */
function answersOf(prototype, name) {
  const method = prototype[name]
  const answers = new Set()
  prototype[name] = function (...args) {
    const answer = method.apply(this, args)
    answers.add(answer)
    return answer
  }
  onTestFinished(() => (prototype[name] = method))
  return answers
}

test('seekers who are played many turns at once end as those played turn by turn', () => {
  const raised = answersOf(Fence.prototype, 'raise')
  const finished = answersOf(GuidedSearch.prototype, 'finish')
  fc.assert(
    fc.property(worlds, ({ make }) => {
      const level = make()
      const engine = seasoned(level)
      outcomeOf(engine)
      for (let seed = 0; seed < 5; seed++) {
        const stepped = new Engine(new Board(level))
        for (stepped.start(seed); stepped.end === null;) stepped.step()
        expect(outcomeOf(finish(engine, seed))).toEqual(outcomeOf(stepped))
      }
    }),
    { numRuns: 80 },
  )
  expect(raised).toContain(true)
  expect(finished).toEqual(new Set([true, false]))
})

test('a seeker that is given a move away from its target finds the nearest anew', () => {
  const level = sketch(['$....@...$'], { heroes: [{ behavior: 'collector' }] })
  const engine = seasoned(level)
  engine.start(1)
  engine.step()
  for (let turn = 0; turn < 3; turn++) engine.step(new Map([[0, 'a']]))
  engine.advance(7, Infinity)
  expect(engine.state.cells[0]).toBe(0)
})
