import type { Budget } from '../../budget'
import { opposite, WALL, type SpotMap } from './spot-map'

/** Above every mark of a walk, so that none enters. */
const BARRED = 2 ** 30 - 1

/** What a block on `spot` adds to a layout's hash. */
function hashOf(spot: number): number {
  const mixed = Math.imul(spot ^ 0x5bd1e995, 0x9e3779b1)
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)
  return again ^ (again >>> 13)
}

/** The blocks as they stand at one point of a search, and where the hero can walk among them. */
export class BlockBoard {
  readonly blocks: Int32Array
  readonly hasBlock: Uint8Array
  /** The same for the same spots in any order. */
  hash = 0
  /** Each walk counts its steps up from a new `firstMark`, so that nothing needs clearing. */
  private readonly marks: Int32Array
  private firstMark = 1
  private readonly queue: Int32Array

  constructor(
    readonly floor: SpotMap,
    readonly budget: Budget,
  ) {
    this.blocks = new Int32Array(floor.blocks.length)
    this.hasBlock = new Uint8Array(floor.size)
    this.marks = new Int32Array(floor.size)
    this.queue = new Int32Array(floor.size + 1)
    this.load(floor.blocks)
  }

  load(spots: ArrayLike<number>, offset = 0): void {
    const { blocks, hasBlock } = this
    let hash = 0
    for (let block = 0; block < blocks.length; block++) hasBlock[blocks[block]] = 0
    for (let block = 0; block < blocks.length; block++) {
      const spot = spots[offset + block]
      blocks[block] = spot
      hasBlock[spot] = 1
      hash ^= hashOf(spot)
    }
    this.hash = hash
  }

  move(block: number, to: number): void {
    const from = this.blocks[block]
    this.hasBlock[from] = 0
    this.hasBlock[to] = 1
    this.blocks[block] = to
    this.hash ^= hashOf(from) ^ hashOf(to)
  }

  isFree(spot: number): boolean {
    return spot !== WALL && this.hasBlock[spot] === 0
  }

  /**
   * Finds the hero's ways, or only as far as `goal`. They hold until the next walk, whatever blocks are
   * moved meanwhile.
   */
  walkFrom(hero: number, goal = WALL): void {
    const { blocks, marks, queue } = this
    const { neighbors, size } = this.floor
    if (this.firstMark + 2 * size >= BARRED) {
      marks.fill(0)
      this.firstMark = 1
    }
    const firstMark = (this.firstMark += size)
    marks[WALL] = BARRED
    for (let block = 0; block < blocks.length; block++) marks[blocks[block]] = BARRED
    marks[hero] = firstMark
    queue[0] = hero
    let end = 1
    for (let next = 0; next < end; next++) {
      const spot = queue[next]
      if (spot === goal) break
      const mark = marks[spot] + 1
      for (let side = 4 * spot; side < 4 * spot + 4; side++) {
        const neighbor = neighbors[side]
        // All ones if the neighbor is new, and else 0. A branch here would be guessed wrong too often.
        const old = marks[neighbor]
        const isNew = (old - firstMark) >> 31
        marks[neighbor] = old ^ ((old ^ mark) & isNew)
        queue[end] = neighbor
        end -= isNew
      }
    }
    marks[WALL] = 0
    for (let block = 0; block < blocks.length; block++) marks[blocks[block]] = 0
    this.budget.spend(end + blocks.length)
  }

  /** In the last walk. Negative where it did not lead. */
  stepsTo(spot: number): number {
    return this.marks[spot] - this.firstMark
  }

  /** The directions of the last walk's way to `goal`. */
  wayTo(goal: number): number[] {
    const { neighbors } = this.floor
    const way: number[] = []
    for (let spot = goal, steps = this.stepsTo(goal); steps > 0; steps--) {
      let back = 0
      while (this.stepsTo(neighbors[4 * spot + back]) !== steps - 1) back++
      way.push(opposite(back))
      spot = neighbors[4 * spot + back]
    }
    return way.reverse()
  }
}
