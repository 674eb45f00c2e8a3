import { EXIT, GOLD, ITEM } from '../state/tiles'

// What is remembered of a cell is the bits of its tile that can be seen, and these in its sides.
export const SEEN = 1
export const WALL = 2
/** The hero knows where this portal leads. */
export const TRIED = 4
export const HAS_BLOCK = 8

export const LOOT = GOLD | ITEM

/** Sets of cells are kept in words, with a bit for each of 32 that follow one another. */
export const WORD_BITS = 5
const PAGE_BITS = 10
const PAGE = 1 << PAGE_BITS
/** A change is its cell, and what it flips there. */
const CHANGE = 2

/** What one hero has seen in a run, as it last saw it. It grows with that, not with the grid. */
export class Memory {
  /** The cells in sight now. */
  inSight: ArrayLike<number> = []
  /** The cells that it remembers with loot, and with an exit. */
  readonly loot = new Set<number>()
  readonly exits = new Set<number>()
  /** By page of cells: where it begins in `pages`. Those never seen share the first, which stays blank. */
  private readonly starts: Int32Array
  private pages = new Uint16Array(2 * PAGE)
  /** A bit for each cell of `pages`: whether it is known to look as it is remembered. */
  private sure = new Int32Array((2 * PAGE) >> WORD_BITS)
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

  get changeCount(): number {
    return this.length >> 1
  }

  cellOfChange(change: number): number {
    return this.changes[CHANGE * change]
  }

  flipsOfChange(change: number): number {
    return this.changes[CHANGE * change + 1]
  }

  /** Zero for a cell that has never been seen. */
  at(cell: number): number {
    return this.pages[this.starts[cell >> PAGE_BITS] + (cell & (PAGE - 1))]
  }

  set(cell: number, bits: number): void {
    const flips = bits ^ this.at(cell)
    if (flips !== 0) this.change(cell, flips)
  }

  /**
   * Finds the cells that may not look as it remembers, which it must now look at, and gives their number.
   * @param words A set of cells: a word, and its bits, for each word that has any.
   */
  takeDoubts(words: readonly number[], doubted: Int32Array): number {
    const { starts } = this
    let { sure } = this
    let count = 0
    for (let at = 0; at < words.length; at += 2) {
      const first = words[at] << WORD_BITS
      let start = starts[first >> PAGE_BITS]
      if (start === 0) {
        start = starts[first >> PAGE_BITS] = this.addPage()
        sure = this.sure
      }
      const place = (start + (first & (PAGE - 1))) >> WORD_BITS
      let left = words[at + 1] & ~sure[place]
      if (left === 0) continue
      sure[place] |= left
      for (; left !== 0; left &= left - 1) doubted[count++] = first + 31 - Math.clz32(left & -left)
    }
    return count
  }

  doubt(cell: number): void {
    const at = this.starts[cell >> PAGE_BITS] + (cell & (PAGE - 1))
    this.sure[at >> WORD_BITS] &= ~(1 << at)
  }

  doubtAll(): void {
    this.sure.fill(0, 0, this.pagesEnd >> WORD_BITS)
  }

  /** Goes to an earlier or later `history` of the same run. */
  restore(history: ArrayLike<number>): void {
    this.doubtAll()
    if (history.length === 0) this.wipe()
    while (this.length > history.length) {
      this.length -= CHANGE
      this.flip(this.changes[this.length], this.changes[this.length + 1])
    }
    while (this.length < history.length) this.change(history[this.length], history[this.length + 1])
  }

  private change(cell: number, flips: number): void {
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
      this.sure = new Int32Array(this.pages.length >> WORD_BITS)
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
  }
}
