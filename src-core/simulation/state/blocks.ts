import type { Board } from './board'
import { GONE } from './monsters'
import { BLOCK } from './tiles'

/** Where the blocks are in a run. A block is its place in the level's list. */
export class Blocks {
  /** Counts every push, over all runs. */
  pushes = 0
  /** By block: its cell, or `GONE` once it has filled a pit. */
  readonly cells: Int32Array
  readonly start: Int32Array
  /** By cell, where its tile has the bit. */
  readonly on: Int32Array

  constructor(
    { pieces }: Board,
    private readonly tiles: Int32Array,
  ) {
    this.start = Int32Array.from(pieces.blocks, ({ cell }) => cell)
    this.cells = this.start.slice()
    this.on = new Int32Array(this.start.length > 0 ? tiles.length : 0)
    this.restore(this.start)
  }

  /** @param to A cell, or `GONE`. */
  move(block: number, to: number): void {
    this.tiles[this.cells[block]] &= ~BLOCK
    this.put(block, to)
    this.pushes++
  }

  restore(snapshot: Int32Array, start = 0): void {
    const { cells, tiles } = this
    for (let block = 0; block < cells.length; block++) {
      if (cells[block] !== GONE) tiles[cells[block]] &= ~BLOCK
    }
    for (let block = 0; block < cells.length; block++) this.put(block, snapshot[start + block])
  }

  private put(block: number, cell: number): void {
    this.cells[block] = cell
    if (cell === GONE) return
    this.tiles[cell] |= BLOCK
    this.on[cell] = block
  }
}
