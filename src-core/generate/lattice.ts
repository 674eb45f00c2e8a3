import { OPEN, type Maze } from '../maze/maze'
import type { Random } from '../random'

/**
 * The junctions of a maze: its cells at odd coordinates, with a wall between each two and a border
 * around. A junction is named by its index in `maze.cells`.
 */
export class Lattice {
  readonly columns: number
  readonly rows: number
  private readonly cells: Uint8Array
  private readonly width: number

  /** @param maze All closed, and at least 3 × 3. */
  constructor(readonly maze: Maze) {
    this.cells = maze.cells
    this.width = maze.width
    this.columns = (maze.width - 1) >> 1
    this.rows = (maze.height - 1) >> 1
  }

  get size(): number {
    return this.columns * this.rows
  }

  /** Junctions count from 0 in reading order. */
  junction(ordinal: number): number {
    const row = Math.floor(ordinal / this.columns)
    return (2 * row + 1) * this.width + 2 * (ordinal - row * this.columns) + 1
  }

  randomJunction(random: Random): number {
    return this.junction(random.below(this.size))
  }

  isOpen(cell: number): boolean {
    return this.cells[cell] === OPEN
  }

  open(cell: number): void {
    this.cells[cell] = OPEN
  }

  /** Opens two neighboring junctions and the wall between them. */
  join(from: number, to: number): void {
    this.cells[from] = this.cells[(from + to) >> 1] = this.cells[to] = OPEN
  }

  isJoined(from: number, to: number): boolean {
    return this.isOpen((from + to) >> 1)
  }

  /** Writes the neighbors of `junction` into `found`, and gives their count. */
  neighbors(junction: number, found: Int32Array): number {
    const { width } = this
    const x = junction % width
    let count = 0
    if (junction > 2 * width) found[count++] = junction - 2 * width
    if (x > 1) found[count++] = junction - 2
    if (x + 3 < width) found[count++] = junction + 2
    if (junction + 3 * width < this.cells.length) found[count++] = junction + 2 * width
    return count
  }
}
