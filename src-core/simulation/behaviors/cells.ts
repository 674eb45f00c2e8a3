/** Sets of cells are kept in words, with a bit for each of 32 that follow one another. */
export const WORD_BITS = 5

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits)

/** The first of those that a word has. */
export const firstCell = (word: number, bits: number): number =>
  (word << WORD_BITS) + lowestBit(bits)

/** The bits of 32 cells from `first` on, out of its word and the next. */
export const rowFrom = (first: number, word: number, next: number): number =>
  (word >>> first) | ((next << 1) << ~first)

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
