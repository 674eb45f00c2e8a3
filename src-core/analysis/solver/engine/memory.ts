import type { Board } from '../../../simulation/state/board'
import type { Budget } from '../../budget'

/** What the searches over the engine may hold together, with room for an array that is doubling. */
const MOST_BYTES = 360 * 2 ** 20
const BYTES_A_CELL = 32

export interface Holder {
  readonly bytes: number
}

const holdersOf = new WeakMap<Budget, Set<Holder>>()

/** Keeps the searches that share a budget within its memory. */
export class MemoryShare implements Holder {
  private readonly holders: Set<Holder>
  private search: Holder = { bytes: 0 }

  constructor(
    budget: Budget,
    private readonly board: Board,
  ) {
    if (!holdersOf.has(budget)) holdersOf.set(budget, new Set())
    this.holders = holdersOf.get(budget)!.add(this)
  }

  get bytes(): number {
    return BYTES_A_CELL * this.board.tiles.length + this.search.bytes
  }

  /** Whether it must give up: all together hold too much, and none more than it. */
  isSpent(search = this.search): boolean {
    this.search = search
    const sizes = Array.from(this.holders, ({ bytes }) => bytes)
    return (
      sizes.reduce((sum, bytes) => sum + bytes) > MOST_BYTES && this.bytes >= Math.max(...sizes)
    )
  }

  release(): void {
    this.holders.delete(this)
  }
}
