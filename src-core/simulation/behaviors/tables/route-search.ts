import type { RunState } from '../../state/run-state'
import { BESIDE_PORTAL, DOOR, EXIT, LANDING, MONSTER, PORTAL, SIDES, TRAP } from '../../state/tiles'
import { FEARLESS, type Dangers } from '../dangers'

const LAST_SAFE_MARK = 2 ** 30
/** The greatest distance that another search may put in `marks`. */
export const FARTHEST_PLACED = 1000
/** Another search may note a barrier twice. It gives up early, but on a tiny level needs this room. */
const REPEATED_BARRIERS = 64
const QUEUED_SHIFT = 4
const QUEUED = 1 << QUEUED_SHIFT

export const obstaclesTo = (bearable: number): number =>
  bearable === FEARLESS ? DOOR : DOOR | MONSTER | TRAP

/**
 * A breadth-first search from a hero to its nearest targets, and back along every shortest way.
 * Its loops avoid branches that depend on the walls, which a processor cannot foresee.
 */
export class RouteSearch {
  /** The cells reached, in order. */
  readonly queue: Int32Array
  queued = 0
  /** The targets found, and after `traceBack` the cells on the way, by falling distance. */
  readonly way: Int32Array
  wayLength = 0
  targetCount = 0
  /** The cells that this hero could not enter, though another might. */
  readonly barriers: Int32Array
  barrierCount = 0
  /** By cell: `QUEUED`, and the sides that lead on. */
  readonly notes: Uint8Array
  /** A cell's distance plus `origin`, which rises with each search, so that none needs clearing. */
  readonly marks: Int32Array
  origin = 0
  hero = 0
  target = 0
  bearable = FEARLESS
  private mark = 0
  private next = 0
  private stops = 0

  constructor(
    private readonly state: RunState,
    private readonly dangers: Dangers,
  ) {
    const cellCount = state.tiles.length
    // A cell is written past the end of a list before it is known whether it belongs there.
    this.queue = new Int32Array(cellCount + 1)
    this.way = new Int32Array(cellCount + 1)
    this.barriers = new Int32Array(cellCount + REPEATED_BARRIERS)
    this.notes = new Uint8Array(cellCount)
    this.marks = new Int32Array(cellCount)
  }

  begin(from: number, hero: number, target: number, bearable: number): void {
    const { queue, notes, queued, way } = this
    for (let at = 0; at < this.wayLength; at++) notes[way[at]] = 0
    if (queued > notes.length >> 5) notes.fill(0)
    else for (let at = 0; at < queued; at++) notes[queue[at]] = 0
    if (this.mark > LAST_SAFE_MARK) this.marks.fill((this.mark = 0))
    this.hero = hero
    this.target = target
    this.bearable = bearable
    this.stops = target | EXIT | BESIDE_PORTAL | obstaclesTo(bearable)
    this.wayLength = this.barrierCount = 0
    // A gap keeps this search's first mark from looking like a step on from the last one's.
    this.marks[from] = this.origin = this.mark += FARTHEST_PLACED + 2
    queue[0] = from
    notes[from] = QUEUED
    this.next = this.queued = 1
    this.queued = this.queueAround(from, 1)
  }

  /** Goes on, layer by layer. Gives false if it has reached `most` cells and there are more. */
  spread(most: number): boolean {
    const { tiles, board } = this.state
    const { queue, marks, notes, stops } = this
    const { width } = board.maze
    let { next, queued, mark } = this
    while (next < queued && queued < most && this.wayLength === 0) {
      mark++
      for (const layerEnd = queued; next < layerEnd; next++) {
        const cell = queue[next]
        const tile = tiles[cell]
        if (tile & stops) {
          queued = this.meet(cell, tile, mark, queued)
          if (this.wayLength === 0) continue
          this.findOtherTargets(next + 1, layerEnd)
          break
        }
        marks[cell] = mark
        // Through a closed side, the neighbor is the cell itself, which is queued already.
        const up = (cell - (width & -(tile & 1))) | 0
        const left = (cell - ((tile >> 1) & 1)) | 0
        const right = (cell + ((tile >> 2) & 1)) | 0
        const down = (cell + (width & ((tile << 28) >> 31))) | 0
        queue[queued] = up
        queued = (queued + 1 - (notes[up] >> QUEUED_SHIFT)) | 0
        queue[queued] = left
        queued = (queued + 1 - (notes[left] >> QUEUED_SHIFT)) | 0
        queue[queued] = right
        queued = (queued + 1 - (notes[right] >> QUEUED_SHIFT)) | 0
        queue[queued] = down
        queued = (queued + 1 - (notes[down] >> QUEUED_SHIFT)) | 0
        notes[up] = notes[left] = notes[right] = notes[down] = QUEUED
      }
    }
    this.next = next
    this.queued = queued
    this.mark = mark
    return next === queued || this.wayLength > 0
  }

  /** Adds the cells on every shortest way to the targets that were found, the hero's own last. */
  traceBack(): void {
    const { tiles, board } = this.state
    const { way, marks } = this
    this.targetCount = this.wayLength
    for (let at = 0; at < this.wayLength; at++) {
      const cell = way[at]
      const tile = tiles[cell]
      const before = marks[cell] - 1
      if (!(tile & PORTAL)) this.leadInto(cell, tile, before)
      if (!(tile & LANDING)) continue
      for (const portal of board.topology.portalsInto(cell))
        this.leadInto(portal, tiles[portal], before)
    }
  }

  private leadInto(cell: number, tile: number, mark: number): void {
    const { width } = this.state.board.maze
    let length = this.wayLength
    length = this.lead((cell - (width & -(tile & 1))) | 0, 8 & (tile << 3), mark, length)
    length = this.lead((cell - ((tile >> 1) & 1)) | 0, 4 & (tile << 1), mark, length)
    length = this.lead((cell + ((tile >> 2) & 1)) | 0, 2 & (tile >> 1), mark, length)
    length = this.lead((cell + (width & ((tile << 28) >> 31))) | 0, 1 & (tile >> 3), mark, length)
    this.wayLength = length
  }

  /** If `cell` has `mark`, notes that `side` leads on from it, and puts it on the way if it is new. */
  private lead(cell: number, side: number, mark: number, length: number): number {
    const { notes } = this
    const added = side & (((this.marks[cell] ^ mark) - 1) >> 31)
    const noted = notes[cell]
    notes[cell] = noted | added
    this.way[length] = cell
    return (length + ((-added & ((noted & SIDES) - 1)) >>> 31)) | 0
  }

  /** Deals with a cell that is more than floor, and gives the queue's new length. */
  private meet(cell: number, tile: number, mark: number, queued: number): number {
    const isTarget = tile & this.target
    if ((tile & EXIT && !isTarget) || !this.admits(cell, tile)) return queued
    this.marks[cell] = mark
    if (!isTarget) return this.queueAround(cell, queued)
    this.way[this.wayLength++] = cell
    return queued
  }

  private findOtherTargets(start: number, end: number): void {
    const { queue, target, marks, way } = this
    const { tiles } = this.state
    for (let at = start; at < end; at++) {
      const cell = queue[at]
      if (!(tiles[cell] & target) || !this.admits(cell, tiles[cell])) continue
      marks[cell] = marks[way[0]]
      way[this.wayLength++] = cell
    }
  }

  /** Notes a cell that the hero cannot enter as a barrier. */
  admits(cell: number, tile: number): boolean {
    if (
      !(tile & obstaclesTo(this.bearable)) ||
      this.dangers.canEnter(cell, this.hero, this.bearable)
    )
      return true
    this.barriers[this.barrierCount++] = cell
    return false
  }

  private queueAround(cell: number, queued: number): number {
    const { queue, notes, state } = this
    const tile = state.tiles[cell]
    const { offsets, topology } = state.board
    for (let side = 0; side < 4; side++) {
      const step = offsets[side] & -((tile >> side) & 1)
      const to = tile & BESIDE_PORTAL && step !== 0 ? topology.landing(cell + step) : cell + step
      queue[queued] = to
      queued += 1 - (notes[to] >> QUEUED_SHIFT)
      notes[to] = QUEUED
    }
    return queued
  }
}
