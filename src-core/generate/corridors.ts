import type { Maze } from '../maze/maze'
import type { Random } from '../random'
import { Lattice } from './lattice'

/** Joins all junctions into a tree. */
export type TreeAlgorithm = (lattice: Lattice, random: Random) => void

/** Digs a maze of corridors. `loops` is the share of dead ends that are opened into loops. */
export function digCorridors(maze: Maze, grow: TreeAlgorithm, loops: number, random: Random): void {
  const lattice = new Lattice(maze)
  grow(lattice, random)
  if (loops > 0) openDeadEnds(lattice, loops, random)
  stretchToFit(maze)
}

function openDeadEnds(lattice: Lattice, share: number, random: Random): void {
  const neighbors = new Int32Array(4)
  for (let ordinal = 0; ordinal < lattice.size; ordinal++) {
    const junction = lattice.junction(ordinal)
    const total = lattice.neighbors(junction, neighbors)
    let walled = 0
    for (let at = 0; at < total; at++) {
      if (!lattice.isJoined(junction, neighbors[at])) neighbors[walled++] = neighbors[at]
    }
    const isDeadEnd = walled === total - 1
    if (isDeadEnd && walled > 0 && random.fraction() < share) {
      lattice.join(junction, neighbors[random.below(walled)])
    }
  }
}

/**
 * An even side has a column or row to spare. Repeating one that lies between junctions only makes
 * some corridors a step longer, and keeps the border one cell thick.
 */
function stretchToFit({ cells, width, height }: Maze): void {
  const repeated = (side: number) => 2 * (side >> 2)
  if (width % 2 === 0 && width > 4) {
    for (let start = 0; start < cells.length; start += width) {
      cells.copyWithin(start + repeated(width) + 1, start + repeated(width), start + width - 1)
    }
  }
  if (height % 2 === 0 && height > 4) {
    cells.copyWithin((repeated(height) + 1) * width, repeated(height) * width)
  }
}
