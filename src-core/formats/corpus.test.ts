// Real files by other people, which may not be copied into the project. Where the folder
// ../shared/corpus exists, each of its readings is checked.
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { InputError } from '../input-error'
import { readLevel } from './index'

const CORPUS = fileURLToPath(new URL('../../../shared/corpus', import.meta.url))
const readIfThere = (path) => (existsSync(path) ? readFileSync(path) : null)
const cases = JSON.parse(readIfThere(join(CORPUS, 'cases.json')) ?? '[]')

function read({ file, args: [flag, value] = [] }) {
  const path = join(CORPUS, file)
  return readLevel(readFileSync(path), {
    ...(flag && { [flag.slice(2)]: value }),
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

describe.skipIf(cases.length === 0)('the corpus', () => {
  test.each(cases)('$file $args', (expected) => {
    if (expected.refuse) return expect(() => read(expected)).toThrow(InputError)
    const { level, warnings } = read(expected)
    const { width, height, maze } = level
    if (expected.ambiguous) expect(warnings.some(({ option }) => option)).toBe(true)
    // The Maze format's own rule, 1 is open, outranks the border.
    const isInverted = warnings.some(({ message }) => message.startsWith('1 was read as open'))
    if (isInverted) maze.cells.forEach((cell, index) => (maze.cells[index] = 1 - cell))

    const open = maze.cells.filter(Boolean).length
    const [hero] = level.heroes.map(({ x, y }) => [x, y])
    const exits = level.exits.map(({ x, y }) => [x, y])
    const found = {
      width,
      height,
      open,
      closed: width * height - open,
      cells: maze.rows(),
      hero,
      exits,
    }
    for (const key of Object.keys(found))
      if (key in expected) expect(found[key], key).toEqual(expected[key])
    if (expected.stepsToExit) expect(steps(maze, hero, exits)).toBe(expected.stepsToExit)
    if (expected.route) {
      expect(steps(maze, expected.route, [expected.route.slice(2)])).toBe(expected.route[4])
    }
  })
})
