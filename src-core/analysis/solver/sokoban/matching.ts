import type { BlockBoard } from './block-board'
import { distancesTo, type Motion } from './push-distances'

const NONE = -1

/**
 * The fewest pushes that bring each target a block of its own, if no block were in another's way:
 * the Hungarian method. It keeps its last answer, and pairs anew only the blocks that have moved.
 */
export class Matching {
  /** As many as there are blocks: spare blocks get targets that cost nothing. */
  private readonly count: number
  /** At `spot * count + target`. */
  private readonly distances: Float32Array
  /** The spot of the block that each target has. */
  private readonly partners: Int32Array
  private readonly isPaired: Uint8Array
  private readonly prices: Float64Array
  private readonly detours: Float64Array
  private readonly cameFrom: Int32Array
  private readonly order: Int32Array

  constructor(
    private readonly board: BlockBoard,
    targets: Int32Array,
    motion: Motion,
  ) {
    const { floor, budget } = board
    const count = (this.count = board.blocks.length)
    this.distances = new Float32Array(floor.size * count)
    targets.forEach((spot, target) => {
      const distances = distancesTo(floor, Int32Array.of(spot), motion, budget)
      for (let from = 0; from < floor.size; from++) {
        this.distances[from * count + target] = distances[from]
      }
    })
    this.partners = new Int32Array(count).fill(NONE)
    this.isPaired = new Uint8Array(floor.size)
    this.prices = new Float64Array(count)
    this.detours = new Float64Array(count)
    this.cameFrom = new Int32Array(count)
    this.order = Int32Array.from(this.partners.keys())
  }

  /** For the board as it stands, or -1 if the targets cannot all have a block. */
  fewestPushes(): number {
    const { count, partners, isPaired, distances } = this
    const { blocks, hasBlock } = this.board
    for (let target = 0; target < count; target++) {
      const spot = partners[target]
      if (spot === NONE || hasBlock[spot]) continue
      isPaired[spot] = 0
      partners[target] = NONE
    }
    for (let block = 0; block < count; block++) {
      if (!isPaired[blocks[block]] && !this.pair(blocks[block])) return -1
    }
    let total = 0
    for (let target = 0; target < count; target++) {
      total += distances[partners[target] * count + target]
    }
    return total | 0
  }

  /** Finds the cheapest chain of swaps that ends at a target without a block, as Dijkstra would. */
  private pair(spot: number): boolean {
    const { count, partners, distances, prices, detours, cameFrom, order } = this
    for (let target = 0; target < count; target++) detours[target] = Infinity
    let from = spot
    let last = NONE
    let soFar = 0
    for (let settled = 0; ; settled++) {
      let nearest = settled
      let least = Infinity
      for (let at = settled; at < count; at++) {
        const target = order[at]
        const detour = soFar + distances[from * count + target] + prices[target]
        if (detour < detours[target]) {
          detours[target] = detour
          cameFrom[target] = last
        }
        if (detours[target] < least || (detours[target] === least && partners[target] === NONE)) {
          least = detours[target]
          nearest = at
        }
      }
      this.board.budget.spend(count)
      if (least === Infinity) return false
      last = order[nearest]
      order[nearest] = order[settled]
      order[settled] = last
      from = partners[last]
      if (from === NONE) {
        for (let at = 0; at < settled; at++) prices[order[at]] += least - detours[order[at]]
        this.swapAlong(last, spot)
        return true
      }
      soFar = least - distances[from * count + last] - prices[last]
    }
  }

  private swapAlong(end: number, spot: number): void {
    const { partners, cameFrom } = this
    let target = end
    for (; cameFrom[target] !== NONE; target = cameFrom[target]) {
      partners[target] = partners[cameFrom[target]]
    }
    partners[target] = spot
    this.isPaired[spot] = 1
  }
}
