// Real files by other people, which may not be copied into the project. Where the folder
// ../shared exists, each of its readings is checked.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { findProjectFiles } from '#node/project-files'
import { solve } from '../analysis/solver/solve'
import { InputError } from '../input-error'
import { levelProblem } from '../level/validity'
import { Simulation } from '../simulation/simulation'
import { readLevel } from './index'

const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url))
const readIfThere = (path) => (existsSync(path) ? readFileSync(path) : null)

async function read(folder, { file, args = [] }) {
  const path = join(SHARED, folder, file)
  const options = { legend: [] }
  for (let at = 0; at < args.length; at += 2) {
    if (args[at] === '--legend') options.legend.push(args[at + 1])
    else options[args[at].slice(2)] = args[at + 1]
  }
  return readLevel(readFileSync(path), {
    ...options,
    ...(await findProjectFiles(path)),
    readLinkedFile: (link) => readIfThere(join(dirname(path), link)),
  })
}

function steps(maze, [x, y], goals) {
  const distances = new Map([[maze.indexOf(x, y), 0]])
  for (const [index, distance] of distances) {
    const here = maze.positionOf(index)
    if (goals.some(([x, y]) => x === here.x && y === here.y)) return distance
    for (const [x, y] of [
      [here.x - 1, here.y],
      [here.x + 1, here.y],
      [here.x, here.y - 1],
      [here.x, here.y + 1],
    ]) {
      if (maze.isOpen(x, y) && !distances.has(maze.indexOf(x, y)))
        distances.set(maze.indexOf(x, y), distance + 1)
    }
  }
}

function escapeShare(level, runs = 1500) {
  const escapes = (seed) => new Simulation(level, seed).run().heroes[0].fate === 'escaped'
  return Array.from({ length: runs }, (_, seed) => seed).filter(escapes).length / runs
}

/** Nothing in these tells what is meant, so the warning that names an option is all there is. */
const BEYOND_GUESSING = ['star-floor.txt', 'students/7Nic.txt']

const FOLDERS = ['corpus', 'faults', 'games', 'more/corpus', 'more/games', 'misreads', 'projects']

describe.each(FOLDERS)('%s', (folder) => {
  const cases = JSON.parse(readIfThere(join(SHARED, folder, 'cases.json')) ?? '[{}]')

  test.skipIf(!cases[0].file).each(cases)('$file $args', async (expected) => {
    if (expected.refuse) {
      const cause =
        expected.file.endsWith('.json') && folder === 'faults' ? 'no format' : InputError
      return expect(read(folder, expected)).rejects.toThrow(cause)
    }
    const { level, warnings } = await read(folder, expected)
    const { width, height, maze } = level
    expect(levelProblem(level)).toBeNull()
    const isDoubted = warnings.some(({ option }) => option)
    if (expected.ambiguous && folder === 'corpus') expect(isDoubted).toBe(true)
    if (BEYOND_GUESSING.includes(expected.file)) return expect(isDoubted).toBe(true)
    // The Maze format's own rule, 1 is open, outranks the border.
    const isInverted = warnings.some(({ message }) => message.startsWith('1 was read as open'))
    if (isInverted) maze.cells.forEach((cell, index) => (maze.cells[index] = 1 - cell))

    const open = maze.cells.filter(Boolean).length
    const [[hero], exits, monsters] = [level.heroes, level.exits, level.monsters].map((things) =>
      things.map(({ x, y }) => [x, y]),
    )
    const closed = width * height - open
    const found = { width, height, open, closed, cells: maze.rows(), hero, exits, monsters }
    for (const key of Object.keys(found))
      if (key in expected) expect(found[key], key).toEqual(expected[key])
    for (const [list, count] of Object.entries(expected.counts ?? {})) {
      const things = list === 'piles' ? level.terrain.gold.filter(Boolean) : level[list]
      expect(things.length, list).toBe(count)
    }
    for (const [behavior, { script, escaped, runs }] of Object.entries(expected.played ?? {})) {
      level.heroes = [level.heroes[0].with({ behavior, script })]
      expect(Math.abs(escapeShare(level) - escaped / runs), behavior).toBeLessThan(0.04)
    }
    const told = warnings.map(({ message }) => message).join('\n')
    if (expected.says) expect(told).toContain(expected.says)
    if (expected.saysNot) expect(told).not.toContain(expected.saysNot)
    if (expected.damage) expect(level.monsters.map(({ damage }) => damage)).toEqual(expected.damage)
    if (expected.names) expect(level.monsters.map(({ name }) => name)).toEqual(expected.names)
    if (expected.shortest) expect(solve(level).shortest.turns).toBe(expected.shortest)
    if (expected.stepsToExit) expect(steps(maze, hero, exits)).toBe(expected.stepsToExit)
    if (expected.route) {
      expect(steps(maze, expected.route, [expected.route.slice(2)])).toBe(expected.route[4])
    }
  })
})
