// Shortest paths between random cells of a maze, of rooms and of caves. Each side is timed
// with its set-up, and then without on other pairs of cells.
import { deepStrictEqual } from 'node:assert'
import easystar from 'easystarjs'
import createPlanner from 'l1-path-finder'
import ndarray from 'ndarray'
import { PathFinder } from '#core/analysis/path-finder'
import type { AlgorithmName } from '#core/generate/algorithms'
import { generateLevel } from '#core/generate/generate'
import type { Position } from '#core/maze/cell'
import { OPEN, type Maze } from '#core/maze/maze'
import { Random } from '#core/random'
import { bestTimes, cpuTime, figure, report, reportRatio } from './measure'

type Measurer = (from: Position, to: Position) => number

const SIDE = 512
const SEED = Number(process.env.SEED ?? 25)

function tripsIn(maze: Maze, seed: number, length: number): [Position, Position][] {
  const random = new Random(seed)
  function openCell(): Position {
    const cell = random.below(maze.cells.length)
    return maze.cells[cell] === OPEN ? maze.positionOf(cell) : openCell()
  }
  return Array.from({ length }, () => [openCell(), openCell()])
}

function withEasystar(maze: Maze): Measurer {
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

function withL1(maze: Maze): Measurer {
  const walls = maze.cells.map((cell) => 1 - cell)
  const planner = createPlanner(ndarray(walls, [SIDE, SIDE], [1, SIDE]))
  return (from, to) => planner.search(from.x, from.y, to.x, to.y, [])
}

function withOurs(maze: Maze): Measurer {
  const finder = new PathFinder(maze)
  return (from, to) => finder.between(from, to)!.length - 1
}

function tell(measure: string, [ours, theirs]: number[], atLeast?: number): void {
  const detail = `${figure(ours)} against ${figure(theirs)} ms`
  if (atLeast) reportRatio(measure, theirs / ours, { atLeast }, detail)
  else report(measure, `${figure(theirs / ours)}× (${detail})`)
}

async function compare(place: string, algorithm: AlgorithmName, l1Goal: number, easyGoal?: number) {
  const { maze } = generateLevel({ width: SIDE, height: SIDE }, { algorithm, seed: SEED })
  const where = `${SIDE}×${SIDE} ${place}`
  const [firstTrips, trips] = [tripsIn(maze, 1, 300), tripsIn(maze, 2, 30)]
  const ready: Measurer[] = []
  for (const count of [1, firstTrips.length]) {
    const times: number[] = []
    for (const [index, setUp] of [withOurs, withL1].entries()) {
      times[index] = await cpuTime(() => {
        ready[index] = setUp(maze)
        for (const trip of firstTrips.slice(0, count)) ready[index](...trip)
      })
    }
    tell(`set-up and ${count} paths in ${where}, against l1-path-finder`, times, 1)
  }

  const measurers = [...ready, withEasystar(maze)]
  const lengths: number[][] = []
  const works = measurers.map((measure, index) => () => {
    lengths[index] = trips.map((trip) => measure(...trip))
  })
  const times = [...(await bestTimes(works.slice(0, 2))), ...(await bestTimes(works.slice(2), 2))]
  deepStrictEqual(lengths.slice(1), [lengths[0], lengths[0]])
  const [ours, l1, easy] = times.map((time) => time / trips.length)
  tell(`a further path in ${where}, against l1-path-finder`, [ours, l1], l1Goal)
  tell(`a further path in ${where}, against easystarjs`, [ours, easy], easyGoal)
}

await compare('mazes', 'backtracker', 3, 30)
await compare('rooms', 'rooms', 1)
await compare('caves', 'caves', 1)
