import { expect, test } from 'vitest'
import { Maze } from '../maze/maze'
import { Random } from '../random'
import { populate } from './populate'

const corridor = new Maze(102, 1)
const population = { gold: 0.1, monsters: 0.5, heroAndExit: true }

test('the hero and the exit are at far ends, with ever stronger monsters between', () => {
  const { heroes, exits, monsters, terrain } = populate(corridor, population, new Random(1))
  expect(Math.abs(heroes[0].x - exits[0].x)).toBe(101)
  const distance = ({ x }) => Math.abs(x - heroes[0].x)
  const damages = [...monsters]
    .sort((a, b) => distance(a) - distance(b))
    .map(({ damage }) => damage)
  expect(damages).toHaveLength(50)
  expect(damages).toEqual([...damages].sort((a, b) => a - b))
  expect([damages[0], damages.at(-1)]).toEqual([1, 10])
  expect(terrain.gold.filter(Boolean)).toHaveLength(10)
})

test('monsters stop at the limit', () => {
  expect(populate(corridor, population, new Random(1), { mostMonsters: 7 }).monsters).toHaveLength(
    7,
  )
})
