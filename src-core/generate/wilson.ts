import type { Random } from '../random'
import type { Lattice } from './lattice'

/** Adds random walks with their loops erased. Every possible maze is equally likely. */
export function wilson(lattice: Lattice, random: Random): void {
  // Only the last step out of each junction is kept, which is what erases the loops.
  const lastStep = new Int16Array(lattice.maze.cells.length)
  const neighbors = new Int32Array(4)
  // Any root gives the same odds, and walks find the middle soonest.
  lattice.open(lattice.junction((lattice.rows >> 1) * lattice.columns + (lattice.columns >> 1)))
  for (let ordinal = 0; ordinal < lattice.size; ordinal++) {
    const start = lattice.junction(ordinal)
    let end = start
    while (!lattice.isOpen(end)) {
      const next = neighbors[random.below(lattice.neighbors(end, neighbors))]
      lastStep[end] = next - end
      end = next
    }
    for (let junction = start; junction !== end; junction += lastStep[junction]) {
      lattice.join(junction, junction + lastStep[junction])
    }
  }
}
