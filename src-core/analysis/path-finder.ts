import type { Position } from '../maze/cell'
import { DIRECTIONS } from '../maze/directions'
import { OPEN, type Maze } from '../maze/maze'
import { GuidedPaths } from './guided-paths'

// A spot holds OPEN or WANTED and, during a search, the step that reached it.
const WANTED = 2
const STEP_SHIFT = 2
const KIND = (1 << STEP_SHIFT) - 1
const [UP, LEFT, RIGHT, DOWN, START] = [1, 2, 3, 4, 5].map((step) => step << STEP_SHIFT)

/** Queues a spot if it is open and new. It has no branch, since in a maze none can be predicted. */
function reach(
  spots: Uint8Array,
  queue: Int32Array,
  queued: number,
  spot: number,
  step: number,
): number {
  const value = spots[spot]
  const allOnesIfNew = (-value & (value - KIND - 1)) >> 31
  spots[spot] = value | (step & allOnesIfNew)
  queue[queued] = spot
  return queued - allOnesIfNew
}

/**
 * Finds shortest paths in a maze, which must not change meanwhile. A search costs the cells it
 * visits. Once searches have cost as much as `GuidedPaths` would, it sets that up.
 */
export class PathFinder {
  /** The maze with a closed border, so that a search need not mind the edges. */
  private readonly spots: Uint8Array
  private readonly stride: number
  private readonly queue: Int32Array
  private readonly offsets: number[]
  private searched = 0
  private guided: GuidedPaths | null = null

  constructor(private readonly maze: Maze) {
    const { width, height, cells } = maze
    this.stride = width + 1
    this.spots = new Uint8Array((height + 2) * this.stride)
    this.queue = new Int32Array(cells.length + 1)
    this.offsets = DIRECTIONS.map(({ dx, dy }) => dy * this.stride + dx)
    for (let y = 0; y < height; y++) {
      this.spots.set(cells.subarray(y * width, (y + 1) * width), (y + 1) * this.stride)
    }
  }

  /** As `shortestPath`. */
  between(from: Position, to: Position): Int32Array | null {
    const [start, goal] = [from, to].map(({ x, y }) => this.maze.indexOf(x, y))
    const [first, last] = [this.spotOf(start), this.spotOf(goal)]
    const { spots, guided } = this
    if (!spots[first] || !spots[last]) return null
    if (guided?.serves(start)) return guided.serves(goal) ? guided.between(start, goal) : null
    spots[last] = WANTED
    const path = this.toNearestWanted(start)
    spots[last] = OPEN
    if (this.searched > GuidedPaths.COST * spots.length && spots.length <= GuidedPaths.MOST_CELLS) {
      this.guided = new GuidedPaths(this.maze, start)
      this.searched = 0
    }
    return path
  }

  /** Opens a cell and makes it a goal for `toNearestWanted`, until a path has ended there. */
  want(cell: number): void {
    this.spots[this.spotOf(cell)] = WANTED
  }

  /** The cells from an open one to the nearest that is wanted, or null if none can be reached. */
  toNearestWanted(cell: number): Int32Array | null {
    const { spots, queue, stride } = this
    queue[0] = this.spotOf(cell)
    spots[queue[0]] |= START
    let queued = 1
    let next = 0
    for (; next < queued; next++) {
      const spot = queue[next]
      if (spots[spot] & WANTED) break
      queued = reach(spots, queue, queued, spot - stride, UP)
      queued = reach(spots, queue, queued, spot - 1, LEFT)
      queued = reach(spots, queue, queued, spot + 1, RIGHT)
      queued = reach(spots, queue, queued, spot + stride, DOWN)
    }
    this.searched += queued
    const path = next < queued ? this.traceBack(queue[next]) : null
    for (let at = 0; at < queued; at++) spots[queue[at]] &= KIND
    if (path) spots[queue[next]] = OPEN
    return path
  }

  private traceBack(end: number): Int32Array {
    let length = 1
    for (let spot = end; this.spots[spot] < START; spot = this.before(spot)) length++
    const path = new Int32Array(length)
    for (let spot = end; ; spot = this.before(spot)) {
      path[--length] = spot - this.maze.width - Math.floor(spot / this.stride)
      if (length === 0) return path
    }
  }

  private before(spot: number): number {
    return spot - this.offsets[(this.spots[spot] >> STEP_SHIFT) - 1]
  }

  private spotOf(cell: number): number {
    return cell + this.stride + Math.floor(cell / this.maze.width)
  }
}

/**
 * A shortest path through open cells, with both ends, as indexes into `maze.cells`. Null if there
 * is none, or an end is closed. Throws a RangeError for an end outside the maze.
 */
export const shortestPath = (maze: Maze, from: Position, to: Position): Int32Array | null =>
  new PathFinder(maze).between(from, to)
