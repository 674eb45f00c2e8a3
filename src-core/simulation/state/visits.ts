import { MANY_VISITS, ONE_VISIT, VISITS_SHIFT } from './tiles'

/** Visits are counted in the tiles, as heroes move. They add up over runs. */
export class Visits {
  /** By cell: those that have been moved out of its tile. */
  private spilled?: Float64Array

  constructor(private readonly tiles: Int32Array) {}

  /** Moves `MANY_VISITS` out of a tile that has counted more than that. */
  spill(cell: number): void {
    this.spilled ??= new Float64Array(this.tiles.length)
    this.spilled[cell] += MANY_VISITS >> VISITS_SHIFT
    this.tiles[cell] -= MANY_VISITS
  }

  /** Takes out a cell's visits. It has some just if its tile has counted any. */
  take(cell: number): number {
    const tile = this.tiles[cell]
    const spilled = this.spilled?.[cell] ?? 0
    if (spilled > 0) this.spilled![cell] = 0
    this.tiles[cell] = tile & (ONE_VISIT - 1)
    return spilled + (tile >>> VISITS_SHIFT)
  }
}
