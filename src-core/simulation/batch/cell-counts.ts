import { bitsIn, cellIn } from '../state/removals'
import type { RunState } from '../state/run-state'
import { DOOR, GOLD, ITEM, ONE_VISIT } from '../state/tiles'

/** Sums over runs, laid out like `maze.cells`. */
export interface CellCounts {
  /** The turns that heroes spent on each cell, turn 0 included. */
  readonly visits: Float64Array
  /** The runs in which each cell's gold was collected; where it has none, its item or door. */
  readonly collected: Uint32Array
}

/** The counts of just the `cells` that were visited, to pass between threads. */
export interface SparseCounts extends CellCounts {
  readonly cells: Int32Array
}

export const newCellCounts = (cellCount: number): CellCounts => ({
  visits: new Float64Array(cellCount),
  collected: new Uint32Array(cellCount),
})

/** Counts by cell over the runs of one engine. */
export class CellCounter {
  private readonly collected: Uint32Array

  constructor(private readonly state: RunState) {
    this.collected = new Uint32Array(state.tiles.length)
  }

  /** Counts what was taken in a finished run. Visits are counted in the tiles, as heroes move. */
  addRun(): void {
    const { removals, board } = this.state
    const { collected } = this
    const { tiles } = board
    for (let at = 0; at < removals.count; at++) {
      const cell = cellIn(removals.list[at])
      // Without branches, as gold and monsters come in no order that a processor can foresee.
      const counted = GOLD | ((ITEM | DOOR) & (((tiles[cell] & GOLD) - 1) >> 31))
      collected[cell] += -(bitsIn(removals.list[at]) & counted) >>> 31
    }
  }

  /** Takes out the counts, and leaves zeros. */
  drain(): SparseCounts {
    const { state, collected } = this
    const { tiles } = state
    let count = 0
    for (let cell = 0; cell < tiles.length; cell++) count += Number(tiles[cell] >= ONE_VISIT)

    const sparse = { cells: new Int32Array(count), ...newCellCounts(count) }
    for (let cell = 0, at = 0; at < count; cell++) {
      if (tiles[cell] < ONE_VISIT) continue
      sparse.cells[at] = cell
      sparse.visits[at] = state.visits.take(cell)
      sparse.collected[at++] = collected[cell]
      collected[cell] = 0
    }
    return sparse
  }
}

export function mergeCounts(into: CellCounts, { cells, visits, collected }: SparseCounts): void {
  for (let at = 0; at < cells.length; at++) {
    into.visits[cells[at]] += visits[at]
    into.collected[cells[at]] += collected[at]
  }
}
