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
import { bestTimes, figure, report, reportRatio } from './measure'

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

const withSetUp: Measurer = (from, to) => shortestPath(maze, from, to)!.length - 1

const measurers = [ours, withSetUp, withEasystar(), withL1()]
for (const measure of measurers) deepStrictEqual(lengths(measure), lengths(ours))
const times = await bestTimes(measurers.map((measure) => () => lengths(measure)))
const [ourTime, freshTime, easystarTime, l1Time] = times.map((time) => time / trips.length)

for (const [name, time, atLeast] of [
  ['easystarjs', easystarTime, 30],
  ['l1-path-finder', l1Time, 3],
] as const) {
  const detail = `${figure(ourTime)} against ${figure(time)} ms`
  reportRatio(`a path in a 512×512 maze, against ${name}`, time / ourTime, { atLeast }, detail)
}
report('the same with our set-up included', `${figure(freshTime)} ms`)
