import { scramble } from '../../random'
import { EXIT, GOLD, ITEM } from '../state/tiles'
import { Cells, WORD_BITS } from './cells'
import { NO_VIEW, type Views } from './views'

// What is remembered of a cell is the bits of its tile that can be seen, and these in its sides.
export const SEEN = 1
/** The hero knows where this portal leads. */
export const TRIED = 4
export const HAS_BLOCK = 8

export const LOOT = GOLD | ITEM
const PRIZES = LOOT | EXIT

const PAGE_BITS = 10
const PAGE = 1 << PAGE_BITS
/** A change is a place, and what it flips there. The place is a cell, or `~word` for cells first seen. */
const CHANGE = 2

/** Of a word of cells, among the bits that a memory keeps for them. */
const placeOf = (word: number, starts: Int32Array): number =>
  (starts[word >> (PAGE_BITS - WORD_BITS)] | ((word << WORD_BITS) & (PAGE - 1))) >> WORD_BITS

function doubled(full: Int32Array): Int32Array {
  const list = new Int32Array(2 * full.length)
  list.set(full)
  return list
}

/** What one hero has seen in a run, as it last saw it. It grows with that, not with the grid. */
export class Memory {
  /** What it sees now. */
  view = NO_VIEW
  /** The cells that it remembers with loot or an exit, and how many have loot. */
  readonly prizes = new Cells()
  lootCount = 0
  /** 64 bits that tell it from other memories, in whatever order it came by what it holds. Only if set. */
  print: Int32Array | null = null
  /** By page of cells: where it begins in `pages`. Those never seen share the first, which stays blank. */
  private readonly starts: Int32Array
  /** Only for the cells where there can be anything: walls and bare floor are just `seen`. */
  private pages = new Uint16Array(2 * PAGE)
  /** A bit for each cell of `pages`: whether it has been seen, and is known to look as it is remembered. */
  private seen: Int32Array = new Int32Array((2 * PAGE) >> WORD_BITS)
  private sure = new Int32Array((2 * PAGE) >> WORD_BITS)
  /** And whether more is remembered of it than that. */
  private filled: Int32Array = new Int32Array((2 * PAGE) >> WORD_BITS)
  private pagesEnd = PAGE
  private changes: Int32Array = new Int32Array(8 * CHANGE)
  private length = 0

  constructor(
    cellCount: number,
    private readonly views: Views,
  ) {
    this.starts = new Int32Array(((cellCount + 32) >> PAGE_BITS) + 1)
  }

  get inSight(): number[] {
    return this.views.cellsOf(this.view)
  }

  /** Every change so far. It is a view of a list that only grows, so it costs nothing. */
  get history(): Int32Array {
    return this.changes.subarray(0, this.length)
  }

  get changeCount(): number {
    return this.length >> 1
  }

  placeOfChange(change: number): number {
    return this.changes[CHANGE * change]
  }

  flipsOfChange(change: number): number {
    return this.changes[CHANGE * change + 1]
  }

  /** Zero for a cell that has never been seen. */
  at(cell: number): number {
    const at = this.indexOf(cell)
    return this.pages[at] | ((this.seen[at >> WORD_BITS] >> at) & SEEN)
  }

  /** The cells of a word that it has seen with nothing on them. The word after the last has none. */
  bareIn(word: number): number {
    const at = placeOf(word, this.starts)
    return this.seen[at] & ~this.filled[at]
  }

  /** It keeps `TRIED`, which cannot be seen. */
  set(cell: number, bits: number): void {
    const before = this.pages[this.indexOf(cell)]
    const flips = (bits | (before & TRIED)) ^ before
    if (flips !== 0) this.change(cell, flips)
  }

  /**
   * Finds those of some words, each followed by bits, that have a cell of which it is not sure.
   * Gives how many places it has put in `found`. It has no branch, since none could be predicted.
   */
  findUnsure(words: Int32Array, start: number, end: number, found: Int32Array): number {
    const { starts, sure } = this
    let count = 0
    for (let at = start; at < end; at += 2) {
      const unsure = words[at + 1] & ~sure[placeOf(words[at], starts)]
      found[count] = at
      count = (count + ((unsure | -unsure) >>> 31)) | 0
    }
    return count
  }

  /** Notes cells of a word as seen. Gives those that may not look as it remembers, which it must now look at. */
  see(word: number, bits: number): number {
    const start = (this.starts[word >> (PAGE_BITS - WORD_BITS)] ||= this.addPage())
    const at = (start + ((word << WORD_BITS) & (PAGE - 1))) >> WORD_BITS
    const unsure = bits & ~this.sure[at]
    this.sure[at] |= unsure
    const fresh = unsure & ~this.seen[at]
    if (fresh !== 0) {
      this.record(~word, fresh)
      this.reprint(~word, (this.seen[at] |= fresh), fresh)
    }
    return unsure
  }

  doubt(cell: number): void {
    const at = this.indexOf(cell)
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

  private indexOf(cell: number): number {
    return this.starts[cell >> PAGE_BITS] + (cell & (PAGE - 1))
  }

  private change(place: number, flips: number): void {
    this.record(place, flips)
    this.flip(place, flips)
  }

  private record(place: number, flips: number): void {
    if (this.length === this.changes.length) this.changes = doubled(this.changes)
    this.changes[this.length++] = place
    this.changes[this.length++] = flips
  }

  private wipe(): void {
    this.pages.fill(0, PAGE, this.pagesEnd)
    this.seen.fill(0, 0, this.pagesEnd >> WORD_BITS)
    this.filled.fill(0, 0, this.pagesEnd >> WORD_BITS)
    this.print?.fill(0)
    this.length = this.prizes.length = this.lootCount = 0
  }

  private addPage(): number {
    if (this.pagesEnd === this.pages.length) {
      const { pages, seen } = this
      this.pages = new Uint16Array(2 * pages.length)
      this.pages.set(pages)
      this.seen = doubled(seen)
      this.filled = doubled(this.filled)
      this.sure = new Int32Array(2 * seen.length)
    }
    return (this.pagesEnd += PAGE) - PAGE
  }

  private flip(place: number, flips: number): void {
    const cell = place < 0 ? ~place << WORD_BITS : place
    const at = (this.starts[cell >> PAGE_BITS] ||= this.addPage()) + (cell & (PAGE - 1))
    if (place < 0) return this.reprint(place, (this.seen[at >> WORD_BITS] ^= flips), flips)
    const bits = (this.pages[at] ^= flips)
    const before = bits ^ flips
    if (bits > SEEN !== before > SEEN) this.filled[at >> WORD_BITS] ^= 1 << at
    this.reprint(place + 1, bits, flips)
    this.lootCount += +((bits & LOOT) !== 0) - +((before & LOOT) !== 0)
    if (bits & PRIZES && !(before & PRIZES)) this.prizes.add(cell)
    if (before & PRIZES && !(bits & PRIZES)) this.prizes.delete(cell)
  }

  /** @param place Not zero. */
  private reprint(place: number, bits: number, flips: number): void {
    const { print } = this
    if (print === null) return
    const first = Math.imul(place, 0x9e3779b9)
    const second = scramble(place)
    print[0] ^= scramble(first ^ bits) ^ scramble(first ^ bits ^ flips)
    print[1] ^= scramble(second ^ bits) ^ scramble(second ^ bits ^ flips)
  }
}
