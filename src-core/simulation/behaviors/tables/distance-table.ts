import type { Board } from '../../state/board'
import { SIDES } from '../../state/tiles'
import { DistanceField, distanceIn, FARTHEST, MOST_TARGETS, TARGET_SHIFT } from './distance-field'

/** Cells times targets, at five bytes each: 40 MB. */
const MOST_ENTRIES = 2 ** 23
/** The entries in a line of cache. */
const SKIP = 16
/** A signpost has the sides that lead on, and above them the low bits of the distance. */
export const SIGNPOST_SHIFT = 4

/**
 * The way from every cell to every target. No seed changes that, so all the runs of an engine
 * share it, and most steps need no search. Its speed is that of memory, so it is kept two ways.
 */
export class DistanceTable {
  /** For choosing targets: by cell, the entries of all fields, sorted when they are first needed. */
  readonly rankings: Int32Array
  /** For going to one: by target, a byte a cell, in blocks of 8 × 8 that each fill a line of cache. */
  readonly signposts: Uint8Array
  readonly signpostsEach: number
  /** By cell: its place among a target's signposts. */
  readonly signpostOf: Int32Array
  /** False if some way is too long for a field to tell. */
  isSound = true
  private filled = 0
  private readonly field: DistanceField
  /** By cell: one more than the length of its sorted ranking, or zero. */
  private readonly rankingSizes: Uint16Array
  private readonly unsorted: Int32Array
  private readonly counts = new Int32Array(FARTHEST + 2)

  static fits({ maze: { width, height } }: Board, targets: number): boolean {
    return targets <= MOST_TARGETS && (width + 7) * (height + 7) * (targets + 3) <= MOST_ENTRIES
  }

  /** @param places The cells of the targets. */
  constructor(
    board: Board,
    readonly places: Int32Array,
  ) {
    const { width, height } = board.maze
    const blocksAcross = (width + 7) >> 3
    this.field = new DistanceField(board)
    this.rankings = new Int32Array(width * height * places.length)
    this.rankingSizes = new Uint16Array(width * height)
    this.unsorted = new Int32Array(places.length)
    this.signpostsEach = 64 * blocksAcross * ((height + 7) >> 3)
    this.signposts = new Uint8Array(this.signpostsEach * places.length)
    this.signpostOf = new Int32Array(width * height)
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        this.signpostOf[cell++] = 64 * ((y >> 3) * blocksAcross + (x >> 3)) + 8 * (y & 7) + (x & 7)
      }
    }
  }

  get isComplete(): boolean {
    return this.filled === this.places.length
  }

  /** Gives the number of cells that it looked at. */
  addNextTarget(): number {
    const { field, rankings, signposts, signpostOf, places } = this
    const { entries, queue } = field
    const target = this.filled++
    const firstSignpost = target * this.signpostsEach
    const reached = field.draw(places[target])
    for (let at = 1; at < reached; at++) {
      const cell = queue[at]
      const entry = entries[cell]
      rankings[cell * places.length + target] = entry | (target << TARGET_SHIFT)
      signposts[firstSignpost + signpostOf[cell]] =
        (entry & SIDES) | (distanceIn(entry) << SIGNPOST_SHIFT)
    }
    this.isSound &&= distanceIn(entries[queue[reached - 1]]) < FARTHEST
    return reached
  }

  /** How many targets are in reach of a cell. Its ranking, from `cell` × targets on, is then sorted. */
  rank(cell: number): number {
    return (this.rankingSizes[cell] || this.sort(cell)) - 1
  }

  /** A place in a sorted ranking, from `start` to `end`, before which all are nearer than `distance`. */
  skipNearer(start: number, end: number, distance: number): number {
    const { rankings } = this
    while (start + SKIP < end && distanceIn(rankings[start + SKIP]) < distance) start += SKIP
    return start
  }

  private sort(cell: number): number {
    const { counts, rankings, unsorted } = this
    const start = cell * unsorted.length
    let length = 0
    let farthest = 0
    for (let at = start; at < start + unsorted.length; at++) {
      if (rankings[at] === 0) continue
      const distance = distanceIn((unsorted[length++] = rankings[at]))
      counts[distance + 1]++
      if (distance > farthest) farthest = distance
    }
    for (let distance = 1; distance <= farthest; distance++)
      counts[distance] += counts[distance - 1]
    for (let at = 0; at < length; at++)
      rankings[start + counts[distanceIn(unsorted[at])]++] = unsorted[at]
    counts.fill(0, 0, farthest + 2)
    return (this.rankingSizes[cell] = length + 1)
  }
}
