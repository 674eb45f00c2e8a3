import { lowestBit } from '../../bits'
import type { Size } from '../../maze/region'

/** Sets of cells are kept in words, with a bit for each of 32 that follow one another. */
export const WORD_BITS = 5

/** The first of those that a word has. */
export const firstCell = (word: number, bits: number): number =>
  (word << WORD_BITS) + lowestBit(bits)

/** The bits of 32 cells from `first` on, out of its word and the next. */
export const rowFrom = (first: number, word: number, next: number): number =>
  (word >>> first) | ((next << 1) << ~first)

/** Of a row that reaches so far to each side of column `x`, the bits that are on the level. */
export const columnsAround = (x: number, reach: number, width: number): number =>
  (-1 << Math.max(reach - x, 0)) & (-1 >>> (31 - reach - Math.min(width - 1 - x, reach)))

/** A plane has so many blank rows above and below the level. */
const MARGIN = 16

/** A set of a level's cells. */
export class Plane {
  private readonly words: Int32Array
  private readonly start: number

  constructor({ width, height }: Size) {
    this.start = ((MARGIN * width) >> WORD_BITS) + 2
    this.words = new Int32Array(((width * height) >> WORD_BITS) + 2 * this.start + 1)
  }

  add(cell: number): void {
    this.words[this.start + (cell >> WORD_BITS)] |= 1 << cell
  }

  /** Adds each cell whose value has any of these bits. */
  addAll(values: Uint8Array | Uint16Array, bits: number): this {
    const { words, start } = this
    for (let cell = 0; cell < values.length; cell++) {
      words[start + (cell >> WORD_BITS)] |= (-(values[cell] & bits) >>> 31) << cell
    }
    return this
  }

  word(word: number): number {
    return this.words[this.start + word]
  }

  rowFrom(first: number): number {
    const at = this.start + (first >> WORD_BITS)
    return rowFrom(first, this.words[at], this.words[at + 1])
  }
}

/** A list of cells that is emptied and filled again without a cost. */
export class Cells {
  readonly cells: number[] = []
  length = 0

  add(cell: number): void {
    this.cells[this.length++] = cell
  }

  /** For one that it has. The latest are found first. */
  delete(cell: number): void {
    let at = --this.length
    while (this.cells[at] !== cell) at--
    this.cells[at] = this.cells[this.length]
  }

  hasAnyOf(word: number, bits: number): boolean {
    for (let at = 0; at < this.length; at++) {
      if (this.cells[at] >> WORD_BITS === word && bits & (1 << this.cells[at])) return true
    }
    return false
  }
}
