import type { Random } from '../random'
import type { Lattice } from './lattice'

/** Grows outward from one junction, at a random spot of its rim. Many short dead ends. */
export function prim(lattice: Lattice, random: Random): void {
  const rim = [lattice.randomJunction(random)]
  const isSeen = new Uint8Array(lattice.maze.cells.length)
  const neighbors = new Int32Array(4)
  while (rim.length > 0) {
    const chosen = random.below(rim.length)
    const junction = rim[chosen]
    rim[chosen] = rim[rim.length - 1]
    rim.pop()

    const total = lattice.neighbors(junction, neighbors)
    let opened = 0
    for (let at = 0; at < total; at++) {
      const neighbor = neighbors[at]
      if (lattice.isOpen(neighbor)) neighbors[opened++] = neighbor
      else if (!isSeen[neighbor]) rim.push(neighbor)
      isSeen[neighbor] = 1
    }
    if (opened === 0) lattice.open(junction)
    else lattice.join(neighbors[random.below(opened)], junction)
  }
}
