import { OPEN } from '../maze/maze'
import type { Random } from '../random'
import type { Lattice } from './lattice'

/** Shared evenly by one, two, three or four ways. */
const DRAWS = 12

/** The way to take, by the set of free ways (a bit each) and a draw. A table never mispredicts. */
const WAY_CHOSEN = Uint8Array.from({ length: 16 * DRAWS }, (_, entry) => {
  const free = [0, 1, 2, 3].filter((way) => Math.floor(entry / DRAWS) & (1 << way))
  return free[(entry % DRAWS) % free.length]
})

/** Digs on until it is stuck, then backs up. Long winding corridors, and few dead ends. */
export function backtracker(lattice: Lattice, random: Random): void {
  const down = 2 * lattice.maze.width
  const steps = Int32Array.from(WAY_CHOSEN, (way) => [-down, -2, 2, down][way])
  const { cells } = lattice.maze
  const isFree = freeJunctions(lattice)
  const trail = new Int32Array(lattice.size)
  let depth = 0
  let junction = lattice.randomJunction(random)
  lattice.open(junction)
  for (let remaining = lattice.size - 1; remaining > 0;) {
    const at = junction + down
    isFree[at] = 0
    const ways =
      isFree[at - down] | (isFree[at - 2] << 1) | (isFree[at + 2] << 2) | (isFree[at + down] << 3)
    if (ways === 0) {
      junction = trail[--depth]
      continue
    }
    const next = junction + steps[ways * DRAWS + random.twelfth()]
    cells[(junction + next) >> 1] = cells[next] = OPEN
    trail[depth] = junction
    // With one way only, there is nothing here to come back for. The shift gives 1 or 0.
    depth += -(ways & (ways - 1)) >>> 31
    junction = next
    remaining--
  }
}

/** 1 on each junction, with two rows of 0 above and below, so that no edge needs a test. */
function freeJunctions({ maze, rows, columns }: Lattice): Uint8Array {
  const isFree = new Uint8Array(maze.width * (maze.height + 4))
  const row = new Uint8Array(2 * columns).map((_, x) => x % 2)
  for (let y = 1; y < 2 * rows; y += 2) isFree.set(row, (y + 2) * maze.width)
  return isFree
}
