import { scramble } from '../../random'
import { withRoom } from '../../with-room'
import { EXIT, GOLD, ITEM } from '../state/tiles'
import { Cells, rowFrom, WORD_BITS } from './cells'
import { NO_VIEW, type Views } from './views'

// What is remembered of a cell is the bits of its tile that can be seen, and these in its sides.
export const SEEN = 1
/** The hero knows where this portal leads. */
export const TRIED = 4
export const HAS_BLOCK = 8

export const LOOT = GOLD | ITEM
const PRIZES = LOOT | EXIT

/** Whether a change to a cell is more than the first sight of it. */
export const isRevision = (flips: number): boolean => (flips & TRIED) !== 0 || !(flips & SEEN)

/** A page has so many words of cells. */
const PAGE_BITS = 5
const PAGE = 1 << PAGE_BITS
/** A change is a subject, and what it flips there. The subject is a cell, or `~word` for cells first seen. */
const CHANGE = 2

/** Of a word of cells, among those that a memory keeps. */
const placeOf = (word: number, starts: Int32Array): number =>
  starts[word >> PAGE_BITS] | (word & (PAGE - 1))

const indexIn = (place: number, cell: number): number => (place << WORD_BITS) | (cell & 31)

/** What one hero has seen in a run, as it last saw it. It grows with that, not with the grid. */
export class Memory {
  /** What it sees now. */
  view = NO_VIEW
  /** The cells that it remembers with loot or an exit, and how many have loot. */
  readonly prizes = new Cells()
  lootCount = 0
  /** 64 bits that tell it from other memories, in whatever order it came by what it holds. Only if set. */
  print: Int32Array | null = null
  /** The count of changes after the last one to a cell that it had seen before. */
  revisedBy = 0
  /** By page: the place of its first word. Those never seen share the first, which stays blank. */
  private readonly starts: Int32Array
  /** Only for the cells where there can be anything: walls and bare floor are just `seen`. */
  private contents = new Uint16Array((2 * PAGE) << WORD_BITS)
  /** By place: the cells that have been seen, with nothing on them, and are known to look as they are remembered. */
  private seen = new Int32Array(2 * PAGE)
  private bare = new Int32Array(2 * PAGE)
  private sure = new Int32Array(2 * PAGE)
  private placesEnd = PAGE
  private changes = new Int32Array(8 * CHANGE)
  private length = 0

  constructor(
    cellCount: number,
    private readonly views: Views,
  ) {
    this.starts = new Int32Array((((cellCount >> WORD_BITS) + 1) >> PAGE_BITS) + 1)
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

  subjectOfChange(change: number): number {
    return this.changes[CHANGE * change]
  }

  flipsOfChange(change: number): number {
    return this.changes[CHANGE * change + 1]
  }

  /** Zero for a cell that has never been seen. */
  at(cell: number): number {
    const place = placeOf(cell >> WORD_BITS, this.starts)
    return this.contents[indexIn(place, cell)] | ((this.seen[place] >> cell) & SEEN)
  }

  isBare(cell: number): boolean {
    return ((this.bare[placeOf(cell >> WORD_BITS, this.starts)] >> cell) & 1) !== 0
  }

  /** As bits: which of 32 cells it has seen with nothing on them. The row may begin just off the level. */
  bareFrom(first: number): number {
    const { starts, bare } = this
    const word = first >> WORD_BITS
    return rowFrom(first, bare[placeOf(Math.max(word, 0), starts)], bare[placeOf(word + 1, starts)])
  }

  /** It keeps `TRIED`, which cannot be seen. */
  set(cell: number, bits: number): void {
    const before = this.contents[indexIn(placeOf(cell >> WORD_BITS, this.starts), cell)]
    const flips = (bits | (before & TRIED)) ^ before
    if (flips === 0) return
    this.change(cell, flips)
    if (isRevision(flips)) this.revisedBy = this.changeCount
  }

  /**
   * Of up to 32 words, each followed by bits: a bit for each that has a cell of which it is not sure.
   * It has no branch, since none could be predicted.
   */
  findUnsure(words: Int32Array, start: number, end: number): number {
    const { starts, sure } = this
    let found = 0
    for (let at = end - 2; at >= start; at -= 2) {
      const unsure = words[at + 1] & ~sure[placeOf(words[at], starts)]
      found = (found << 1) | ((unsure | -unsure) >>> 31)
    }
    return found
  }

  /** Notes cells of a word as seen. Gives those that may not look as it remembers, which it must now look at. */
  see(word: number, bits: number): number {
    const place = this.makePlace(word)
    const unsure = bits & ~this.sure[place]
    this.sure[place] |= unsure
    const fresh = unsure & ~this.seen[place]
    if (fresh !== 0) {
      this.record(~word, fresh)
      this.flipSeen(word, place, fresh)
    }
    return unsure
  }

  doubt(cell: number): void {
    this.sure[placeOf(cell >> WORD_BITS, this.starts)] &= ~(1 << cell)
  }

  doubtAll(): void {
    this.sure.fill(0, 0, this.placesEnd)
  }

  /** Goes to an earlier or later `history` of the same run. */
  restore(history: ArrayLike<number>): void {
    this.doubtAll()
    this.revisedBy = 0
    if (history.length === 0) this.wipe()
    while (this.length > history.length) {
      this.length -= CHANGE
      this.flip(this.changes[this.length], this.changes[this.length + 1])
    }
    while (this.length < history.length) this.change(history[this.length], history[this.length + 1])
  }

  private change(subject: number, flips: number): void {
    this.record(subject, flips)
    this.flip(subject, flips)
  }

  private record(subject: number, flips: number): void {
    if (this.length === this.changes.length) this.changes = withRoom(this.changes, this.length + 1)
    this.changes[this.length++] = subject
    this.changes[this.length++] = flips
  }

  private wipe(): void {
    this.contents.fill(0, PAGE << WORD_BITS, this.placesEnd << WORD_BITS)
    this.seen.fill(0, 0, this.placesEnd)
    this.bare.fill(0, 0, this.placesEnd)
    this.print?.fill(0)
    this.length = this.prizes.length = this.lootCount = 0
  }

  private makePlace(word: number): number {
    return (this.starts[word >> PAGE_BITS] ||= this.addPage()) | (word & (PAGE - 1))
  }

  private addPage(): number {
    const end = (this.placesEnd += PAGE)
    this.contents = withRoom(this.contents, end << WORD_BITS)
    this.seen = withRoom(this.seen, end)
    this.bare = withRoom(this.bare, end)
    this.sure = withRoom(this.sure, end)
    return end - PAGE
  }

  private flip(subject: number, flips: number): void {
    if (subject < 0) this.flipSeen(~subject, this.makePlace(~subject), flips)
    else this.flipContents(subject, flips)
  }

  private flipSeen(word: number, place: number, flips: number): void {
    this.bare[place] ^= flips
    this.reprint(~word, (this.seen[place] ^= flips), flips)
  }

  private flipContents(cell: number, flips: number): void {
    const place = this.makePlace(cell >> WORD_BITS)
    const bits = (this.contents[indexIn(place, cell)] ^= flips)
    const before = bits ^ flips
    this.bare[place] ^= (((SEEN - bits) ^ (SEEN - before)) >>> 31) << cell
    this.reprint(cell + 1, bits, flips)
    this.lootCount += +((bits & LOOT) !== 0) - +((before & LOOT) !== 0)
    if (bits & PRIZES && !(before & PRIZES)) this.prizes.add(cell)
    if (before & PRIZES && !(bits & PRIZES)) this.prizes.delete(cell)
  }

  /** @param subject Not zero. */
  private reprint(subject: number, bits: number, flips: number): void {
    const { print } = this
    if (print === null) return
    const first = Math.imul(subject, 0x9e3779b9)
    const second = scramble(subject)
    print[0] ^= scramble(first ^ bits) ^ scramble(first ^ bits ^ flips)
    print[1] ^= scramble(second ^ bits) ^ scramble(second ^ bits ^ flips)
  }
}
