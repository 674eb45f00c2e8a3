// Generators against rot-js, and the heaviest edits on the largest level.
import * as rot from 'rot-js'
import { History } from '#core/edit/history'
import { paint } from '#core/edit/paint'
import { ALGORITHM_NAMES } from '#core/generate/algorithms'
import { generateLevel } from '#core/generate/generate'
import { Level } from '#core/level/level'
import { flood } from '#core/maze/flood'
import { Maze } from '#core/maze/maze'
import { line } from '#core/maze/shapes'
import { Random } from '#core/random'
import { bestTimes, figure, medianTime, report, reportRatio } from './measure'

const ROT_MAZES = ['DividedMaze', 'EllerMaze', 'IceyMaze'] as const
const SIDE = 1001
const size = { width: SIDE, height: SIDE }

/** Both sides must make the same kind of thing: a tree through every junction. */
function checkPerfect(name: string, maze: Maze): void {
  const junctions = ((SIDE - 1) / 2) ** 2
  const floor = maze.cells.reduce((sum, cell) => sum + cell, 0)
  if (floor !== 2 * junctions - 1 || flood(maze, { x: 1, y: 1 }).cellCount !== floor) {
    throw new Error(`${name} did not make a perfect maze`)
  }
}

function rotMaze(name: (typeof ROT_MAZES)[number]): Maze {
  const maze = new Maze(SIDE, SIDE)
  new rot.Map[name](SIDE, SIDE).create((x, y, wall) => (maze.cells[y * SIDE + x] = 1 - wall))
  return maze
}

async function compareWithRot(): Promise<void> {
  const backtracker = () => generateLevel(size, { algorithm: 'backtracker', seed: 1 }).maze
  checkPerfect('backtracker', backtracker())
  for (const name of ROT_MAZES) checkPerfect(name, rotMaze(name))
  const times = await bestTimes([backtracker, ...ROT_MAZES.map((name) => () => rotMaze(name))], 5)
  const detail = ['backtracker', ...ROT_MAZES].map((name, at) => `${name} ${figure(times[at])} ms`)
  const [ours, ...peers] = times
  const fastest = Math.min(...peers)
  reportRatio(
    "1001×1001 maze against rot-js's fastest",
    fastest / ours,
    { atLeast: 4 },
    detail.join(', '),
  )
}

async function timeAlgorithms(): Promise<void> {
  for (const algorithm of ALGORITHM_NAMES) {
    const time = await medianTime(() => generateLevel(size, { algorithm, seed: 1 }), 3)
    report(`1001×1001 ${algorithm}`, `${figure(time)} ms`)
  }
}

async function timeFill(name: string, level: Level): Promise<void> {
  const history = new History(level)
  const fillAndUndo = () => {
    history.apply(paint(level, flood(level.maze, { x: 1, y: 1 }), { type: 'wall' }))
    history.commit('Fill')
    history.undo()
  }
  report(`fill and undo, ${name}`, `${figure(await medianTime(fillAndUndo, 3))} ms`)
}

function weighStrokes(side: number): number {
  const history = new History(Level.blank(side, side))
  const random = new Random(1)
  for (let stroke = 0; stroke < 1000; stroke++) {
    const from = { x: random.below(side - 20), y: random.below(side - 20) }
    const path = line(from, { x: from.x + 20, y: from.y + 10 })
    history.apply(paint(history.level, path, { type: 'gold', amount: stroke + 1 }))
    history.commit('Stroke')
  }
  return history.edits.reduce((sum, { bytes }) => sum + bytes, 0)
}

await compareWithRot()
await timeAlgorithms()
const largest = { width: 4096, height: 4096 }
await timeFill('4096×4096 of floor', Level.blank(largest.width, largest.height))
await timeFill('a 4096×4096 maze', generateLevel(largest, { algorithm: 'backtracker', seed: 1 }))
for (const side of [128, 4096]) {
  report(`history of 1,000 strokes on ${side}×${side}`, `${figure(weighStrokes(side) / 1024)} KiB`)
}
