import { EXIT, GOLD, ITEM } from '../state/tiles'

// What is remembered of a cell is the bits of its tile that can be seen, and these in its sides.
export const SEEN = 1
export const WALL = 2
/** The hero knows where this portal leads. */
export const TRIED = 4
export const HAS_BLOCK = 8

export const LOOT = GOLD | ITEM

const PAGE_BITS = 10
const PAGE = 1 << PAGE_BITS
/** A change is its cell, and what it flips there. */
const CHANGE = 2

/** What one hero has seen in a run, as it last saw it. It grows with that, not with the grid. */
export class Memory {
  /** The cells in sight now. */
  inSight: ArrayLike<number> = []
  /** Rises whenever anything in it changes. */
  version = 0
  /** Rises likewise, but not for gold that is found gone, which opens no way to anything. */
  discoveries = 0
  /** The cells that it remembers with loot, and with an exit. */
  readonly loot = new Set<number>()
  readonly exits = new Set<number>()
  /** By page of cells: where it begins in `pages`. Those never seen share the first, which stays blank. */
  private readonly starts: Int32Array
  private pages = new Uint16Array(2 * PAGE)
  private pagesEnd = PAGE
  private changes = new Int32Array(8 * CHANGE)
  private length = 0

  constructor(cellCount: number) {
    this.starts = new Int32Array((cellCount >> PAGE_BITS) + 1)
  }

  /** Every change so far. It is a view of a list that only grows, so it costs nothing. */
  get history(): Int32Array {
    return this.changes.subarray(0, this.length)
  }

  /** Zero for a cell that has never been seen. */
  at(cell: number): number {
    return this.pages[this.starts[cell >> PAGE_BITS] + (cell & (PAGE - 1))]
  }

  set(cell: number, bits: number): void {
    const flips = bits ^ this.at(cell)
    if (flips !== 0) this.change(cell, flips)
  }

  /** Goes to an earlier or later `history` of the same run. */
  restore(history: ArrayLike<number>): void {
    this.version++
    this.discoveries++
    if (history.length === 0) this.wipe()
    while (this.length > history.length) {
      this.length -= CHANGE
      this.flip(this.changes[this.length], this.changes[this.length + 1])
    }
    while (this.length < history.length) this.change(history[this.length], history[this.length + 1])
  }

  change(cell: number, flips: number): void {
    if (this.length === this.changes.length) {
      const full = this.changes
      this.changes = new Int32Array(2 * full.length)
      this.changes.set(full)
    }
    this.changes[this.length++] = cell
    this.changes[this.length++] = flips
    this.flip(cell, flips)
  }

  private wipe(): void {
    this.pages.fill(0, PAGE, this.pagesEnd)
    this.loot.clear()
    this.exits.clear()
    this.length = 0
  }

  private addPage(): number {
    if (this.pagesEnd === this.pages.length) {
      const full = this.pages
      this.pages = new Uint16Array(2 * full.length)
      this.pages.set(full)
    }
    return (this.pagesEnd += PAGE) - PAGE
  }

  private flip(cell: number, flips: number): void {
    const start = (this.starts[cell >> PAGE_BITS] ||= this.addPage())
    const bits = (this.pages[start + (cell & (PAGE - 1))] ^= flips)
    if (flips & LOOT) {
      if (bits & LOOT) this.loot.add(cell)
      else this.loot.delete(cell)
    }
    if (flips & EXIT) this.exits[bits & EXIT ? 'add' : 'delete'](cell)
    if (flips & ~GOLD) this.discoveries++
    this.version++
  }
}
