import { expect, test } from 'vitest'
import { stampOf } from '../playtest/stamp'
import { sketch } from '../simulation/testing/levels'
import { findStops } from './stops'

const named = (name, rows) => Object.assign(sketch(rows, { heroes: [{ health: 10 }] }), { name })
const levels = [named('Fork', ['@6>', '...']), named('Guard', ['@7>'])]
const person = (player, ...plays) => ({
  player,
  plays: plays.map(([index, moves], at) => ({
    level: stampOf(levels[index]),
    serial: at + 1,
    seed: 1,
    moves,
  })),
})

test('each person is followed with what they carried, and counted once', () => {
  const codes = [
    person(1, [0, 'sd']),
    person(1, [0, 'sddw'], [1, 'dd']),
    person(2, [0, 'dd'], [1, 'dd']),
    person(3, [0, 's']),
  ]
  const stops = findStops(levels, ['health'], codes)
  expect(stops).toMatchObject({
    people: 3,
    finished: 1,
    levels: [
      { reached: 3, stopped: 1, tries: 3, deaths: 0 },
      { reached: 2, stopped: 1, deaths: 1, lastTries: [{ person: 2, arrival: { health: 4 } }] },
    ],
  })
  expect(findStops(levels, [], codes).finished).toBe(2)
})

test('a play of a level that has changed shows only that it was reached', () => {
  const stops = findStops([levels[0], named('Guard', ['@1>'])], [], [person(1, [1, 'dd'])])
  expect(stops).toMatchObject({ outdated: 1, levels: [{ reached: 1 }, { stopped: 1, tries: 0 }] })
})
