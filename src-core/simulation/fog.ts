import type { Maze } from '../maze/maze'
import { HAS_BLOCK, SEEN, type Memory } from './behaviors/memory'
import { DOOR, EXIT, FIXTURE, GOLD, ITEM, MONSTER, PORTAL, TRAP } from './state/tiles'

const MARKS = {
  door: DOOR,
  exit: EXIT,
  portal: PORTAL,
  trap: TRAP,
  gold: GOLD,
  item: ITEM,
  monster: MONSTER,
  block: HAS_BLOCK,
  fixture: FIXTURE,
}

/** A cell as it was last seen. `door` is a locked one, `monster` one that stands still, and `fixture` any that has no entry of its own. */
export type Recollection = Record<'wall' | keyof typeof MARKS, boolean>

/** What a hero has seen so far. It is live: it follows the run from turn to turn. */
export class Fog {
  readonly #memory: Memory
  readonly #maze: Maze

  constructor(memory: Memory, maze: Maze) {
    this.#memory = memory
    this.#maze = maze
  }

  /** The cells in sight now, as indexes into `maze.cells`: none once the hero has left the grid. */
  get inSight(): ArrayLike<number> {
    return this.#memory.inSight
  }

  hasSeen(x: number, y: number): boolean {
    return (this.#bitsAt(x, y) & SEEN) !== 0
  }

  /** Null for a cell that it has never seen. */
  recall(x: number, y: number): Recollection | null {
    const bits = this.#bitsAt(x, y)
    if (!(bits & SEEN)) return null
    const entries = Object.entries(MARKS).map(([name, mark]) => [name, (bits & mark) !== 0])
    return { wall: !this.#maze.isOpen(x, y), ...Object.fromEntries(entries) } as Recollection
  }

  #bitsAt(x: number, y: number): number {
    return this.#maze.contains(x, y) ? this.#memory.at(y * this.#maze.width + x) : 0
  }
}
