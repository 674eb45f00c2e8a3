import type { Random } from '../random'
import { DisjointSets } from './disjoint-sets'
import type { Lattice } from './lattice'

/** Opens walls in a random order, unless that would make a loop. An even, bushy texture. */
export function kruskal(lattice: Lattice, random: Random): void {
  const { size, columns } = lattice
  const sets = new DisjointSets(size)
  // Wall 2n is to the right of the nth junction, and wall 2n + 1 below it.
  const walls = new Int32Array(2 * size).map((_, wall) => wall)
  lattice.open(lattice.junction(0))
  for (let remaining = walls.length; remaining > 0; remaining--) {
    const chosen = random.below(remaining)
    const wall = walls[chosen]
    walls[chosen] = walls[remaining - 1]

    const isBelow = wall % 2 === 1
    const from = wall >> 1
    const to = from + (isBelow ? columns : 1)
    const isBorder = isBelow ? to >= size : to % columns === 0
    if (!isBorder && sets.join(from, to)) lattice.join(lattice.junction(from), lattice.junction(to))
  }
}
