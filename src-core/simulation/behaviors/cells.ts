/** Sets of cells are kept in words, with a bit for each of 32 that follow one another. */
export const WORD_BITS = 5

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
