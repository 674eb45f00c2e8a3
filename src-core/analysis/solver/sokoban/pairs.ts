import type { BlockBoard } from './block-board'
import { opposite, WALL } from './spot-map'

const MOST_STORED = 2 ** 16 - 1
/** Up to so many, it pays to look also at the pairs that a push leaves as they were. */
const FEW_BLOCKS = 6

/**
 * For any two blocks and the hero, the fewest moves that bring both onto plates if there are no other
 * blocks. It is found breadth-first, by pulling every two blocks off the plates.
 */
export class Pairs {
  /** The spots that a block may stand on are numbered, to keep the table small. */
  private readonly numbers: Int32Array
  private readonly size: number
  /** One more than the moves, and 0 where the two are lost. */
  private readonly table: Uint16Array

  constructor(
    private readonly board: BlockBoard,
    isBarred: Uint8Array,
  ) {
    const { size } = board.floor
    let count = 0
    this.numbers = new Int32Array(size)
    for (let spot = 0; spot < size; spot++) if (!isBarred[spot]) this.numbers[spot] = count++
    this.size = size
    this.table = new Uint16Array(((count * (count - 1)) / 2) * size)
    this.fill()
  }

  /** At least so many moves are left once `block` is pushed `to` a spot, or -1 if that loses. */
  movesAfter(block: number, to: number): number {
    const { blocks } = this.board
    const hero = blocks[block]
    let most = 1
    for (let other = 0; other < blocks.length; other++) {
      if (other === block) continue
      const stored = this.table[this.rowOf(to, blocks[other]) + hero]
      if (stored === 0) return -1
      most = Math.max(most, stored)
    }
    for (let one = 1; one < blocks.length && blocks.length <= FEW_BLOCKS; one++) {
      for (let other = 0; other < one && one !== block; other++) {
        if (other === block) continue
        most = Math.max(most, this.table[this.rowOf(blocks[one], blocks[other]) + hero])
      }
    }
    return most - 1
  }

  private rowOf(one: number, other: number): number {
    const high = Math.max(this.numbers[one], this.numbers[other])
    const low = Math.min(this.numbers[one], this.numbers[other])
    return (((high * (high - 1)) >> 1) + low) * this.size
  }

  private fill(): void {
    const { table, board } = this
    const { plates, neighbors, size } = board.floor
    const queue = new Int32Array(3 * table.length)
    let end = 0
    const reach = (one: number, other: number, hero: number, at: number, stored: number): void => {
      if (table[at] !== 0) return
      table[at] = stored
      queue[end++] = one
      queue[end++] = other
      queue[end++] = hero
    }
    for (const one of plates) {
      for (const other of plates) {
        for (let hero = 1; hero < size && one < other; hero++) {
          if (hero !== one && hero !== other)
            reach(one, other, hero, this.rowOf(one, other) + hero, 1)
        }
      }
    }
    for (let next = 0; next < end; next += 3) {
      board.budget.spend(4)
      const one = queue[next]
      const other = queue[next + 1]
      const hero = queue[next + 2]
      const row = this.rowOf(one, other)
      const stored = Math.min(table[row + hero] + 1, MOST_STORED)
      for (let direction = 0; direction < 4; direction++) {
        const back = neighbors[4 * hero + direction]
        if (back === WALL || back === one || back === other) continue
        reach(one, other, back, row + back, stored)
        const pulled = neighbors[4 * hero + opposite(direction)]
        if (pulled !== one && pulled !== other) continue
        const still = pulled === one ? other : one
        reach(hero, still, back, this.rowOf(hero, still) + back, stored)
      }
    }
  }
}
