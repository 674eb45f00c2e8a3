import type { BlockBoard } from './block-board'
import { WALL } from './spot-map'
import type { BlockGoal } from './block-goal'

/** Finds blocks that walls and one another hold fast for good. */
export class FrozenBlocks {
  private readonly board: BlockBoard
  private readonly neighbors: Int32Array
  private readonly isBarred: Uint8Array
  private readonly isHeld: Uint8Array
  private readonly group: Int32Array

  constructor({ board, isBarred }: BlockGoal) {
    this.board = board
    this.neighbors = board.floor.neighbors
    this.isBarred = isBarred
    this.isHeld = new Uint8Array(board.floor.size)
    this.group = new Int32Array(board.blocks.length)
  }

  /** How many blocks are frozen off the plates, of the one on `spot` and those that it leans on. */
  countAround(spot: number): number {
    const { group, isHeld } = this
    const { hasBlock, floor } = this.board
    if (this.canMove(spot, hasBlock)) return 0
    let held = this.gather(spot)
    for (let before = -1; before !== held;) {
      before = held
      this.board.budget.spend(held)
      for (let at = held - 1; at >= 0; at--) {
        if (!this.canMove(group[at], isHeld)) continue
        isHeld[group[at]] = 0
        group[at] = group[--held]
      }
    }
    let offPlates = 0
    for (let at = 0; at < held; at++) {
      isHeld[group[at]] = 0
      offPlates += 1 - floor.isPlate[group[at]]
    }
    return offPlates
  }

  /** Lists the blocks that touch one another and cannot move now. */
  private gather(spot: number): number {
    const { group, isHeld, neighbors } = this
    const { hasBlock } = this.board
    let end = 1
    group[0] = spot
    isHeld[spot] = 1
    for (let next = 0; next < end; next++) {
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = neighbors[4 * group[next] + direction]
        if (!hasBlock[neighbor] || isHeld[neighbor] || this.canMove(neighbor, hasBlock)) continue
        isHeld[neighbor] = 1
        group[end++] = neighbor
      }
    }
    return end
  }

  private canMove(spot: number, isInTheWay: Uint8Array): boolean {
    const { neighbors, isBarred } = this
    for (let side = 4 * spot; side < 4 * spot + 4; side += 2) {
      const one = neighbors[side]
      const other = neighbors[side + 1]
      if (one === WALL || other === WALL || isInTheWay[one] || isInTheWay[other]) continue
      if (!isBarred[one] || !isBarred[other]) return true
    }
    return false
  }
}
