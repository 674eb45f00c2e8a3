import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../testing/arbitrary-level'
import { Simulation } from '../simulation'
import { sketch } from '../testing/levels'
import { Timeline } from './timeline'
import { TRAIL_TURNS } from './tracks'

/** The result after each turn, and every event. */
function playThrough(level, seed) {
  const simulation = new Simulation(level, seed)
  const results = []
  const events = []
  do {
    results.push(simulation.result())
    events.push(...simulation.events)
  } while (simulation.step())
  return { results, events }
}

function expectSeeksToMatch(level, seed, turns) {
  const { results, events } = playThrough(level, seed)
  const cellsAt = (turn) => results[turn].heroes.map(({ x, y }) => level.maze.indexOf(x, y))
  const timeline = new Timeline(level, seed)
  turns.forEach((wanted, index) => {
    const follows = level.heroes.length > 0 && index % 4 >= 2
    if (index % 2 === 0) timeline.follow(follows ? 0 : null)
    while (!timeline.seek(wanted, 0));
    const turn = Math.min(wanted, results.length - 1)
    expect(timeline.now.result()).toEqual(results[turn])
    expect([...timeline.places.previousCells]).toEqual(cellsAt(Math.max(0, turn - 1)))
    const recent = follows ? results.slice(Math.max(0, turn - TRAIL_TURNS), turn + 1) : []
    expect(timeline.trail).toEqual(recent.map(({ heroes: [{ x, y }] }) => ({ x, y })))
    const past = timeline.events.slice(0, timeline.events.countThrough(turn))
    expect(past).toEqual(events.filter((event) => event.turn <= turn))
  })
}

test('shows any turn, in any order, as the simulation played it', () => {
  const turns = fc.array(fc.nat(70), { minLength: 4 })
  fc.assert(fc.property(arbitraryLevel(), fc.nat(), turns, expectSeeksToMatch))
})

test('does so between checkpoints too', () => {
  const level = sketch(['@..$.3..#.@', '.#.#.#..#9$', '$..1...$#>.'], {
    heroes: [{}, { behavior: 'cautious', health: 1 }],
    rules: { maxTurns: 9000 },
  })
  expectSeeksToMatch(level, 5, [8999, 13, 4099, 4101, 9000, 0, 150, 7, 7, 20_000])
})

test('a million-turn run is explored in slices, and charted in a bounded number of points', () => {
  const level = sketch(['@.$..', '..3.#', '####>'], { rules: { maxTurns: 1e6 } })
  const timeline = new Timeline(level, 1)
  expect(timeline.explore(0)).toBe(false)
  expect(timeline.end).toBeNull()
  timeline.explore()
  expect([timeline.turn, timeline.explored, timeline.end]).toEqual([0, 1e6, 'turn-limit'])

  const { turns, health, gold } = timeline.series(0)
  expect(turns.length).toBeLessThan(2050)
  expect([turns[0], health[0], gold[0]]).toEqual([0, 10, 0])
  expect([turns.at(-1), health.at(-1), gold.at(-1)]).toEqual([1e6, 7, 5])

  const simulation = new Simulation(level, 1)
  while (simulation.turn < 777_777) simulation.step()
  timeline.seek(777_777)
  expect(timeline.now.result()).toEqual(simulation.result())
})

test('finds the fights and deaths on either side', () => {
  const timeline = new Timeline(sketch(['@$3$.9>'], { heroes: [{ behavior: 'runner' }] }), 1)
  const neighbors = (turn) => {
    timeline.seek(turn)
    return [timeline.previousFightOrDeath(), timeline.nextFightOrDeath()]
  }
  timeline.explore()
  expect([0, 2, 3, 5].map(neighbors)).toEqual([
    [null, 2],
    [null, 5],
    [2, 5],
    [2, null],
  ])
})
