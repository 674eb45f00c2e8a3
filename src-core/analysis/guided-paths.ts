import type { Maze } from '../maze/maze'
import { opposite, sideOffsets } from '../topology/cells'
import { distanceField, UNREACHABLE } from './distances'

// All that a search needs of a cell is one record, the size of a line of cache. First come its
// distances to the landmarks, plus one.
const LANDMARKS = 10
/** By side: the steps to the next jump point or, negated, those that can be taken before a wall. */
const JUMPS = LANDMARKS
/** The steps from the start plus `base`, which falls with each search, so that none needs clearing. */
const STEPS = JUMPS + 4
const PARENT = STEPS + 1
const RECORD = 16

const [UP, LEFT, RIGHT, DOWN] = [0, 1, 2, 3]
const LAST_BASE = -(2 ** 29)
const NONE = -1

/**
 * Shortest paths in a maze that is asked for many. It is A* over jump points (Harabor and Grastien),
 * bounded by the distances to a few far-flung landmarks (Goldberg and Harrelson).
 */
export class GuidedPaths {
  /** Setting up takes about as long as searching every cell this many times. */
  static readonly COST = 10
  /** 80 MB. */
  static readonly MOST_CELLS = 1_250_000

  private readonly records: Int32Array
  private readonly offsets: Int32Array
  private base = 0
  /** By half the excess over the start's bound: the last entry that waits with it. */
  private readonly buckets: Int32Array
  /** Of each: its cell, its steps, the side that led there, and the entry before it in its bucket. */
  private readonly entries: number[] = []

  /** It serves the cells that can be reached from `origin`. */
  constructor(
    private readonly maze: Maze,
    origin: number,
  ) {
    this.records = new Int32Array(RECORD * maze.cells.length)
    this.offsets = sideOffsets(maze.width)
    this.buckets = new Int32Array(maze.cells.length + 1).fill(NONE)
    this.placeLandmarks(origin)
    for (const side of [UP, DOWN, LEFT, RIGHT]) this.measureJumps(side)
  }

  serves(cell: number): boolean {
    return this.records[RECORD * cell] > 0
  }

  between(start: number, goal: number): Int32Array {
    const { length } = this.maze.cells
    if (this.base < LAST_BASE) this.forgetSteps()
    this.base -= 2 * length
    this.search(start, goal)
    return this.traceBack(start, goal)
  }

  private forgetSteps(): void {
    const { records } = this
    this.base = 0
    for (let at = STEPS; at < records.length; at += RECORD) records[at] = 0
  }

  /** Each is as far as can be from those before it. */
  private placeLandmarks(origin: number): void {
    const { records, maze } = this
    const fieldOf = (cell: number) => distanceField(maze, [maze.positionOf(cell)])
    const { distances: nearest, farthest } = fieldOf(origin)
    for (let index = 0, landmark = nearest.indexOf(farthest); index < LANDMARKS; index++) {
      const { distances } = fieldOf(landmark)
      for (let cell = 0, most = 0; cell < distances.length; cell++) {
        const distance = distances[cell]
        if (distance === UNREACHABLE) continue
        records[RECORD * cell + index] = distance + 1
        if (index === 0 || distance < nearest[cell]) nearest[cell] = distance
        if (nearest[cell] <= most) continue
        most = nearest[cell]
        landmark = cell
      }
    }
  }

  /**
   * Some shortest path goes across whenever it can, and so stops going up or down only just past
   * the end of a wall. That is a jump point, and so for a step across is a cell in line with one.
   */
  private measureJumps(side: number): void {
    const { records } = this
    const { cells, width } = this.maze
    const step = this.offsets[side]
    const isAcross = side === LEFT || side === RIGHT
    for (let count = 0; count < cells.length; count++) {
      const cell = step < 0 ? count : cells.length - 1 - count
      if (!cells[cell]) continue
      const next = cell + step
      const x = cell % width
      const isOff = isAcross ? x + step < 0 || x + step >= width : next < 0 || next >= cells.length
      if (isOff || !cells[next]) continue
      const jumps = RECORD * next + JUMPS
      const isJumpPoint = isAcross
        ? records[jumps + UP] > 0 || records[jumps + DOWN] > 0
        : (x > 0 && cells[next - 1] > cells[cell - 1]) ||
          (x < width - 1 && cells[next + 1] > cells[cell + 1])
      const onward = records[jumps + side]
      records[RECORD * cell + JUMPS + side] = isJumpPoint ? 1 : onward + (onward > 0 ? 1 : -1)
    }
  }

  /** No path between them is shorter. */
  private bound(cell: number, goal: number): number {
    const { records } = this
    let most = 0
    for (let index = 0; index < LANDMARKS; index++) {
      // Without branches, which could not be predicted.
      const gap = records[RECORD * cell + index] - records[RECORD * goal + index]
      const excess = (gap ^ (gap >> 31)) - (gap >> 31) - most
      most += excess & ~(excess >> 31)
    }
    return most
  }

  private search(start: number, goal: number): void {
    const { records, buckets, entries, offsets, base } = this
    const { width } = this.maze
    const goalX = goal % width
    const least = base + this.bound(start, goal)
    records[RECORD * start + STEPS] = base
    let [cell, steps, cameBy] = [start, base, NONE]
    let [bucket, lastBucket, length] = [0, 0, 0]
    while (cell !== goal) {
      const across = goalX - (cell % width)
      for (let side = 0; side < 4; side++) {
        let jump = records[RECORD * cell + JUMPS + side]
        if (jump === 0 || opposite(side) === cameBy) continue
        // A jump also stops in the goal's column, and there at the goal.
        const isAcross = side === LEFT || side === RIGHT
        const ahead = isAcross
          ? across * offsets[side]
          : across === 0
            ? ((goal - cell) / offsets[side]) | 0
            : 0
        if (ahead > 0 && ahead <= Math.abs(jump)) jump = ahead
        if (jump < 0) continue
        const to = cell + jump * offsets[side]
        if (records[RECORD * to + STEPS] <= steps + jump) continue
        records[RECORD * to + STEPS] = steps + jump
        records[RECORD * to + PARENT] = cell
        const into = (steps + jump + this.bound(to, goal) - least) >> 1
        entries[length] = to
        entries[length + 1] = steps + jump
        entries[length + 2] = side
        entries[length + 3] = buckets[into]
        buckets[into] = length
        length += 4
        if (into > lastBucket) lastBucket = into
      }
      do {
        while (buckets[bucket] === NONE) bucket++
        const entry = buckets[bucket]
        cell = entries[entry]
        steps = entries[entry + 1]
        cameBy = entries[entry + 2]
        buckets[bucket] = entries[entry + 3]
      } while (steps > records[RECORD * cell + STEPS])
    }
    buckets.fill(NONE, bucket, lastBucket + 1)
  }

  private traceBack(start: number, goal: number): Int32Array {
    const { records, base } = this
    let depth = records[RECORD * goal + STEPS] - base
    const path = new Int32Array(depth + 1)
    for (let cell = goal; cell !== start;) {
      const parent = records[RECORD * cell + PARENT]
      const step = ((cell - parent) / (depth - (records[RECORD * parent + STEPS] - base))) | 0
      for (; cell !== parent; cell -= step) path[depth--] = cell
    }
    path[0] = start
    return path
  }
}
