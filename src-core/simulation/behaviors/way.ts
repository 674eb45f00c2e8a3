import { SIDES } from '../state/tiles'
import { Cells } from './cells'

const CELL_SHIFT = 4

/** The shortest ways that a hero has found: from each cell on them, the sides that lead on. */
export class Way {
  /** The cells unknown to the hero that were no farther off than the goals. */
  readonly unknowns = new Cells()
  /** That of the goals. */
  rank = 0
  /** Of so many prizes, none of a lower rank can be reached, while they and what bars them are as they were. */
  bestInReach = 0
  prizeCount = 0
  readonly barriers = new Cells()
  /** From the goals back, so that the hero's cell is at or near the end: it and its sides, and the steps left. */
  private readonly entries: number[] = []
  private length = 0

  get isEmpty(): boolean {
    return this.length === 0
  }

  /** From the cell last asked about. */
  get stepsLeft(): number {
    return this.isEmpty ? 0 : this.entries[this.length - 1]
  }

  clear(): void {
    this.length = this.unknowns.length = 0
  }

  add(cell: number, sides: number, stepsLeft: number): void {
    this.entries[this.length++] = (cell << CELL_SHIFT) | sides
    this.entries[this.length++] = stepsLeft
  }

  /** None if the hero has strayed. What lies behind it is forgotten. */
  sidesFrom(cell: number): number {
    const { entries } = this
    for (let at = this.length - 2; at >= 0; at -= 2) {
      if (entries[at] >> CELL_SHIFT !== cell) continue
      this.length = at + 2
      return entries[at] & SIDES
    }
    return 0
  }
}
