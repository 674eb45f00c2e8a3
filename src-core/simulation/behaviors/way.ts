import { SIDES } from '../state/tiles'

const CELL_SHIFT = 4

/** The shortest ways that a hero has found: from each cell on them, the sides that lead on. */
export class Way {
  /** From the goal back, so that the hero's cell is at or near the end. */
  private readonly entries: number[] = []
  private length = 0

  get isEmpty(): boolean {
    return this.length === 0
  }

  clear(): void {
    this.length = 0
  }

  add(cell: number, sides: number): void {
    this.entries[this.length++] = (cell << CELL_SHIFT) | sides
  }

  /** None if the hero has strayed. What lies behind it is forgotten. */
  sidesFrom(cell: number): number {
    const { entries } = this
    for (let at = this.length - 1; at >= 0; at--) {
      if (entries[at] >> CELL_SHIFT !== cell) continue
      this.length = at + 1
      return entries[at] & SIDES
    }
    return 0
  }
}
