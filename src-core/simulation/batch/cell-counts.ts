import type { RunState } from '../engine/run-state'
import { GOLD } from '../engine/tiles'

/** Sums over runs, laid out like `maze.cells`. */
export interface CellCounts {
  /** The turns that heroes spent on each cell. */
  readonly visits: Float64Array
  /** The runs in which each cell's gold was collected. */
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

/** Counts the piles taken in a finished run. The engine counts visits itself. */
export function countCollected({ collected }: CellCounts, state: RunState): void {
  const { emptied, emptiedCount, board } = state
  for (let at = 0; at < emptiedCount; at++) {
    if (board.tiles[emptied[at]] & GOLD) collected[emptied[at]]++
  }
}

/** Takes out the counts, and leaves zeros. */
export function drainCounts({ visits, collected }: CellCounts): SparseCounts {
  let visited = 0
  for (let cell = 0; cell < visits.length; cell++) if (visits[cell] > 0) visited++
  const sparse = { cells: new Int32Array(visited), ...newCellCounts(visited) }
  for (let cell = 0, at = 0; at < visited; cell++) {
    if (visits[cell] === 0) continue
    sparse.cells[at] = cell
    sparse.visits[at] = visits[cell]
    sparse.collected[at++] = collected[cell]
    visits[cell] = collected[cell] = 0
  }
  return sparse
}

export function mergeCounts(into: CellCounts, { cells, visits, collected }: SparseCounts): void {
  for (let at = 0; at < cells.length; at++) {
    into.visits[cells[at]] += visits[at]
    into.collected[cells[at]] += collected[at]
  }
}
