import type { BlockBoard } from './block-board'
import { WALL } from './spot-map'
import { Matching } from './matching'
import { Pairs } from './pairs'
import { distancesTo, type Motion } from './push-distances'

/** Blocks times spots. Past it, a table of distances for each target takes too much memory. */
const LARGEST_MATCHING = 8_000_000
/** Entries in the table of pairs, each of which takes 14 bytes while it is made. */
const LARGEST_PAIRS = 8_000_000

/** Where a search must bring the blocks: onto the plates or, pulling, back to where they began. */
export class BlockGoal {
  readonly isTarget: Uint8Array
  /** Walls, and the spots where a block would lose the level. */
  readonly isBarred: Uint8Array
  /** To the nearest target. */
  readonly distances: Float32Array
  private readonly targets: Int32Array
  private readonly matching: Matching | null
  private pairs: Pairs | null = null
  /** The table of pairs is made once the search has spent about as much as that will. */
  private readonly pairsDue: number

  constructor(
    readonly board: BlockBoard,
    readonly motion: Motion,
  ) {
    const { floor, budget } = board
    this.targets = motion === 'push' ? floor.plates : floor.blocks
    this.distances = distancesTo(floor, this.targets, motion, budget)
    this.isTarget = new Uint8Array(floor.size)
    this.isBarred = new Uint8Array(floor.size)
    for (let spot = 0; spot < floor.size; spot++) {
      if (this.distances[spot] === 0) this.isTarget[spot] = 1
      else if (this.distances[spot] === Infinity && floor.spare === 0) this.isBarred[spot] = 1
    }
    this.isBarred[WALL] = 1
    const fits = floor.size * floor.blocks.length <= LARGEST_MATCHING
    this.matching = fits ? new Matching(board, this.targets, motion) : null
    const live = this.isBarred.reduce((count, barred) => count - barred, floor.size)
    const pairs = (floor.size * live * live) / 2
    const hasPairs = motion === 'push' && floor.spare === 0 && floor.blocks.length > 1
    this.pairsDue = hasPairs && pairs <= LARGEST_PAIRS ? budget.spent + pairs : Infinity
  }

  /** At least so many moves are left once `block` is moved `to` a spot, or -1 if that loses. */
  movesAfter(block: number, to: number): number {
    if (this.pairs !== null) return this.pairs.movesAfter(block, to)
    if (this.board.budget.spent > this.pairsDue) this.pairs = new Pairs(this.board, this.isBarred)
    return 0
  }

  /** At least so many pushes are left: 0 only at the goal, and -1 if it is out of reach. */
  fewestPushes(): number {
    if (this.matching) return this.matching.fewestPushes()
    if (this.board.floor.spare > 0) return this.bareTargets()
    const total = this.board.blocks.reduce((sum, spot) => sum + this.distances[spot], 0)
    return total === Infinity ? -1 : Math.min(total, 2 ** 30)
  }

  bareTargets(): number {
    const { blocks } = this.board
    let bare = this.targets.length
    for (let block = 0; block < blocks.length; block++) bare -= this.isTarget[blocks[block]]
    return bare
  }
}
