import type { Board } from '../../state/board'
import { DOOR, EXIT, LANDING, MONSTER, PORTAL, SIDES, TRAP } from '../../state/tiles'

// A field has an entry for each cell from which its target can be reached. From the low bits up:
// the sides that begin a shortest way, what any such way passes that might stop a hero, room for
// the target's number, and the distance.
const LOCK_KINDS = 4
/** A monster or a trap. */
export const DANGER = 1 << 4
/** A door. Many keys share a few bits, which errs toward searching. */
export const lockBit = (key: number): number => DANGER << (1 + (key % LOCK_KINDS))
export const TARGET_SHIFT = 5 + LOCK_KINDS
export const HINDRANCES = (1 << TARGET_SHIFT) - DANGER
const DISTANCE_SHIFT = TARGET_SHIFT + 11
const ONE_STEP = 1 << DISTANCE_SHIFT
export const MOST_TARGETS = ONE_STEP >> TARGET_SHIFT
/** A field stops at this distance. */
export const FARTHEST = (1 << (31 - DISTANCE_SHIFT)) - 1

export const targetIn = (entry: number): number => (entry >> TARGET_SHIFT) & (MOST_TARGETS - 1)
export const distanceIn = (entry: number): number => entry >> DISTANCE_SHIFT

/** Makes fields by searching back from a target, as if no door or monster were in the way. */
export class DistanceField {
  /** The last one drawn, and its cells by rising distance. */
  readonly entries: Int32Array
  readonly queue: Int32Array
  private queued = 0

  constructor(private readonly board: Board) {
    this.entries = new Int32Array(board.tiles.length)
    this.queue = new Int32Array(board.tiles.length + 1)
  }

  /** Gives the number of cells in `queue`. */
  draw(target: number): number {
    const { entries, queue } = this
    const { tiles, topology, maze } = this.board
    const { width } = maze
    for (let at = 0; at < this.queued; at++) entries[queue[at]] = 0
    queue[0] = target
    entries[target] = SIDES
    let queued = 1
    for (let next = 0; next < queued; next++) {
      const cell = queue[next]
      const tile = tiles[cell]
      if (distanceIn(entries[cell]) === FARTHEST) break
      const danger = DANGER & (-(tile & (MONSTER | TRAP)) >> 31)
      let onward = ((entries[cell] & ~SIDES) + ONE_STEP) | danger
      if (tile & (EXIT | DOOR | LANDING | PORTAL)) {
        if (next > 0 && tile & EXIT) continue
        if (tile & DOOR) onward |= lockBit(topology.keyFor(cell))
        if (tile & LANDING) queued = this.leadThroughPortals(cell, onward, queued)
        if (tile & PORTAL) continue
      }
      // Through a closed side, the neighbor is the cell itself, which is too near to be changed.
      queued = lead(entries, queue, (cell - (width & -(tile & 1))) | 0, onward | 8, queued)
      queued = lead(entries, queue, (cell - ((tile >> 1) & 1)) | 0, onward | 4, queued)
      queued = lead(entries, queue, (cell + ((tile >> 2) & 1)) | 0, onward | 2, queued)
      queued = lead(entries, queue, (cell + (width & ((tile << 28) >> 31))) | 0, onward | 1, queued)
    }
    return (this.queued = queued)
  }

  private leadThroughPortals(landing: number, onward: number, queued: number): number {
    const { tiles, topology, offsets } = this.board
    for (const portal of topology.portalsInto(landing)) {
      for (let side = 0; side < 4; side++) {
        if (!(tiles[portal] & (1 << side))) continue
        queued = lead(
          this.entries,
          this.queue,
          portal + offsets[side],
          onward | (8 >> side),
          queued,
        )
      }
    }
    return queued
  }
}

/** Adds `entry` to a cell's, unless that is nearer. A processor could not foresee a branch here. */
function lead(entries: Int32Array, queue: Int32Array, cell: number, entry: number, queued: number) {
  const known = entries[cell]
  const isNew = (known - 1) >> 31
  entries[cell] = known | (entry & (isNew | ((distanceIn(known ^ entry) - 1) >> 31)))
  queue[queued] = cell
  return (queued - isNew) | 0
}
