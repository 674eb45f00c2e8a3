// Shortest paths between random cells of a maze. No side's set-up is timed.
import { deepStrictEqual } from 'node:assert'
import easystar from 'easystarjs'
import createPlanner from 'l1-path-finder'
import ndarray from 'ndarray'
import { PathFinder, shortestPath } from '#core/analysis/path-finder'
import { generateLevel } from '#core/generate/generate'
import type { Position } from '#core/maze/cell'
import { OPEN } from '#core/maze/maze'
import { Random } from '#core/random'
import { figure, medianTime, report, reportRatio } from './measure'

type Measurer = (from: Position, to: Position) => number

const SIDE = 512
const { maze } = generateLevel({ width: SIDE, height: SIDE }, { algorithm: 'backtracker', seed: 1 })
const random = new Random(1)

function openCell(): Position {
  const cell = random.below(maze.cells.length)
  return maze.cells[cell] === OPEN ? maze.positionOf(cell) : openCell()
}
const trips = Array.from({ length: 30 }, () => [openCell(), openCell()] as const)

function withEasystar(): Measurer {
  const finder = new easystar.js()
  finder.setGrid(maze.rows().map((row) => [...row].map(Number)))
  finder.setAcceptableTiles([OPEN])
  finder.enableSync()
  return (from, to) => {
    let length = NaN
    finder.findPath(from.x, from.y, to.x, to.y, (path) => (length = path.length - 1))
    finder.calculate()
    return length
  }
}

function withL1(): Measurer {
  const walls = maze.cells.map((cell) => 1 - cell)
  const planner = createPlanner(ndarray(walls, [SIDE, SIDE], [1, SIDE]))
  return (from, to) => planner.search(from.x, from.y, to.x, to.y, [])
}

const finder = new PathFinder(maze)
const ours: Measurer = (from, to) => finder.between(from, to)!.length - 1
const lengths = (measure: Measurer): number[] => trips.map((trip) => measure(...trip))

async function timePerPath(measure: Measurer, rounds: number): Promise<number> {
  deepStrictEqual(lengths(measure), lengths(ours))
  return (await medianTime(() => lengths(measure), rounds)) / trips.length
}

const ourTime = await timePerPath(ours, 9)
for (const [name, create, goal] of [
  ['easystarjs', withEasystar, 30],
  ['l1-path-finder', withL1, 3],
] as const) {
  const time = await timePerPath(create(), 3)
  const detail = `${figure(ourTime)} against ${figure(time)} ms`
  reportRatio(
    `a path in a 512×512 maze, against ${name}`,
    time / ourTime,
    { atLeast: goal },
    detail,
  )
}
const fresh = await timePerPath((from, to) => shortestPath(maze, from, to)!.length - 1, 9)
report('the same with our set-up included', `${figure(fresh)} ms`)
