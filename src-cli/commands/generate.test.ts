import { expect, test } from 'vitest'
import { readLevel } from '#core/formats/index'
import { generateLevel } from '#core/generate/generate'
import { runCli } from '../testing/run-cli'

const generate = (args) => runCli(['generate', ...args.split(' ')])

test('makes the same maze as the editor does', () => {
  const { status, stdout, stderr } = generate('wilson 12 9 - --seed 7 --loops 50%')
  const { maze } = generateLevel(
    { width: 12, height: 9 },
    { algorithm: 'wilson', seed: 7, loops: 0.5 },
  )
  expect([status, stderr]).toEqual([0, ''])
  expect(readLevel(stdout).level.maze.rows()).toEqual(maze.rows())
})

test('prints the seed it picked, which makes the level again', () => {
  const { stdout, stderr } = generate('caves 30 20 - --populate')
  const [, seed] = /^seed (\d+)\n$/.exec(stderr)
  expect(generate(`caves 30 20 - --populate --seed ${seed}`).stdout).toBe(stdout)
  expect(readLevel(stdout).level.heroes).toHaveLength(1)
})

test('adds monsters alone, if only they are asked for', () => {
  const { level } = readLevel(generate('prim 12 1 - --seed 1 --monsters 0.5').stdout)
  expect([level.monsters.length, level.heroes.length, Math.max(...level.terrain.gold)]).toEqual([
    5, 0, 0,
  ])
})

test.each([
  ['eller 9 9 -', 'backtracker, prim'],
  ['prim 0 9 -', '1 to 4,096'],
  ['prim 9 4097 -', '1 to 4,096'],
  ['prim 9 9 - --loops 20', '0 to 1'],
  ['prim 9 9 - --gold lots', '0 to 1'],
])('refuses %s', (args, reason) => {
  expect(generate(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) })
})
