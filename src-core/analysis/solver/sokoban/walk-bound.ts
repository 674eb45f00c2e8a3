import type { BlockBoard } from './block-board'

/**
 * How many steps that push nothing are still needed, at least. A push moves the hero just as it
 * moves the block, so all pushes together carry it by the sum of the plates' places less the sum of
 * the blocks'. It ends beside a plate, and must walk the difference.
 */
export class WalkBound {
  private readonly columns: Int32Array
  private readonly rows: Int32Array
  private carryX = 0
  private carryY = 0

  constructor(private readonly board: BlockBoard) {
    const { plates, columns, rows } = board.floor
    this.columns = Int32Array.from(plates, (plate) => columns[plate])
    this.rows = Int32Array.from(plates, (plate) => rows[plate])
  }

  /** Takes in the blocks as they stand on the board. */
  measure(): void {
    const { blocks, floor } = this.board
    let carryX = 0
    let carryY = 0
    for (let at = 0; at < this.columns.length; at++) {
      carryX += this.columns[at] - floor.columns[blocks[at]]
      carryY += this.rows[at] - floor.rows[blocks[at]]
    }
    this.carryX = carryX
    this.carryY = carryY
  }

  /** For a hero on `spot`. A push from there does not change it. */
  from(spot: number): number {
    const { columns, rows } = this
    const { floor } = this.board
    // With spare blocks, it is not known which of them will be pushed, or where to.
    if (floor.spare > 0) return 0
    const x = floor.columns[spot] + this.carryX
    const y = floor.rows[spot] + this.carryY
    let least = 2 ** 30 - 1
    for (let at = 0; at < columns.length; at++) {
      least = Math.min(least, Math.abs(Math.abs(x - columns[at]) + Math.abs(y - rows[at]) - 1))
    }
    return least
  }
}
