import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PDFDocument } from '@cantoo/pdf-lib'
import { expect, test } from 'vitest'
import { readLevel } from '#core/formats/index'
import { generateLevel } from '#core/generate/generate'
import { scratchFolder } from '#node/testing/scratch-folder'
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
  expect(JSON.parse(stdout).version).toBe(1)
})

test('adds monsters alone, if only they are asked for', () => {
  const { level } = readLevel(generate('prim 12 1 - --seed 1 --monsters 0.5').stdout)
  expect([level.monsters.length, level.heroes.length, Math.max(...level.terrain.gold)]).toEqual([
    5, 0, 0,
  ])
})

test('without a difficulty or the edge, a seed gives the level of release 0.1.0', () => {
  const { level } = readLevel(
    generate('rooms 40 30 - --seed 7 --loops 50% --populate --difficulty none --no-edge').stdout,
  )
  const released = readLevel(readFileSync('resources/samples/undercroft.mazewright')).level
  const lairs = ({ monsters }) => monsters.map(({ x, y, name, damage }) => [x, y, name, damage])
  expect(lairs(level)).toEqual(lairs(released).slice(0, -1))
})

test('makes a dungeon', () => {
  const { level } = readLevel(generate('dungeon 21 15 - --locks 4 --vaults 1 --floors 2').stdout)
  expect([level.doors.length, level.floors.length]).toEqual([5, 2])
})

test('--seconds changes no level', () => {
  const args = 'dungeon 21 15 - --floors 2 --seed 3'
  expect(generate(`${args} --seconds 1000`)).toEqual({ ...generate(args), status: 0 })
})

test('writes a set to a folder, which becomes a worksheet', async () => {
  const cwd = scratchFolder()()
  const run = (args) => runCli(args.split(' '), { cwd })
  expect(run('generate prim 15 15 class/a --count 10 --length 20..30 --seed 1').status).toBe(0)
  expect(readdirSync(join(cwd, 'class/a')).slice(-2)).toEqual([
    'maze-09.mazewright',
    'maze-10.mazewright',
  ])
  expect(run('worksheet class/a a.pdf --per-page 4')).toMatchObject({ status: 0, stderr: '' })
  const pdf = readFileSync(join(cwd, 'a.pdf'))
  expect((await PDFDocument.load(pdf)).getPageCount()).toBe(6)
  run('generate prim 15 15 b.pdf --count 10 --length 20..30 --seed 1 --per-page 4')
  expect(readFileSync(join(cwd, 'b.pdf'))).toEqual(pdf)

  expect(run('worksheet class/a/maze-01.mazewright class/a/maze-02.mazewright').status).toBe(2)
  expect(run('generate prim 9 9 none --count 2 --length 90..99').status).toBe(2)
  expect(readdirSync(cwd)).toEqual(['a.pdf', 'b.pdf', 'class'])
})

test('a set replaces no level that was edited, unless it is told to', () => {
  const at = scratchFolder()
  const run = (...more) =>
    runCli(['generate', 'prim', '9', '9', at(), '--count', '3', '--seed', '1', ...more])
  expect([run().status, run().status]).toEqual([0, 0])
  const made = readFileSync(at('maze-2.mazewright'), 'utf8')
  writeFileSync(at('maze-2.mazewright'), made.replace('Maze 2', 'Mine'))
  rmSync(at('maze-1.mazewright'))
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('maze-2.mazewright') })
  expect(readFileSync(at('maze-2.mazewright'), 'utf8')).toContain('Mine')
  expect(readdirSync(at())).toHaveLength(2)
  expect(run('--replace').status).toBe(0)
  expect(readFileSync(at('maze-2.mazewright'), 'utf8')).toBe(made)
})

test.each([
  ['dungeon 9 9 - --locks 50', 'too small for 50 locks'],
  ['dungeon 9 9 - --locks 50 --seconds 1000', 'error: a dungeon of 9 × 9'],
  ['dungeon 99 99 a.mazegame --count 999 --seconds 0.3', 'not finished in 0.3 seconds'],
  ['prim 9 9 - --locks 2', 'for the algorithm dungeon'],
  ['prim 9 9 - --count 2', 'a folder or a .pdf'],
  ['prim 9 9 - --length long', '60..80'],
  ['prim 9 9 - --no-answers', 'name a .pdf'],
  ['eller 9 9 -', 'backtracker, prim'],
  ['prim 0 9 -', '1 to 4,096'],
  ['prim 9 4097 -', '1 to 4,096'],
  ['prim 9 9 - --loops 20', '0 to 1'],
  ['prim 9 9 - --gold lots', '0 to 1'],
])('refuses %s', (args, reason) => {
  expect(generate(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) })
})
