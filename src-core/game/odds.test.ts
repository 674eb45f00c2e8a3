import { expect, test } from 'vitest'
import { behaviorPlayer } from '../level/player'
import { sketch } from '../simulation/testing/levels'
import { oddsOnArrival } from './odds'

const runner = behaviorPlayer('runner')
const hall = sketch(['@6>'], { heroes: [{ health: 10 }] })

test('a level is played with what the wins of the one before left', () => {
  const first = oddsOnArrival(hall, runner, ['health'], [])
  expect(first.won).toBe(1)
  expect(new Set(first.arrivals.map(({ health }) => health))).toEqual(new Set([4]))
  expect(oddsOnArrival(hall, runner, ['health'], first.arrivals).won).toBe(0)
  expect(oddsOnArrival(hall, runner, ['gold'], first.arrivals).won).toBe(1)
  const mixed = [first.arrivals[0], { ...first.arrivals[0], health: 9 }]
  expect(oddsOnArrival(hall, runner, ['health'], mixed).won).toBe(0.5)
})
