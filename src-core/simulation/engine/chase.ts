import { opposite } from '../../topology/cells'
import { ALIVE } from '../outcome'
import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { BLOCK, FIXTURES, OCCUPIED } from '../state/tiles'

/** With more heroes than this, it is quicker to search than to ask each how far off it is. */
const FEW_HEROES = 16
const LAST_SAFE_MARK = 2 ** 30

/**
 * The ways to the nearest heroes, for all who chase in a turn: one search back from the heroes,
 * which goes on only as far as it is asked. Among many heroes, the first few search for themselves.
 */
export class Chase {
  /** By cell: its distance plus `origin`, which rises with each search, so that none needs clearing. */
  private marks = new Int32Array(0)
  private queue = new Int32Array(0)
  /** By cell, for a chaser's own search: the sides by which it sets out for there. */
  private firstSides = new Uint8Array(0)
  /** The chasers who have searched for themselves since the heroes moved, and how many cells. */
  private loners = 0
  private searchedAlone = 0
  private origin = 1
  private isBegun = false
  /** Every cell within this many steps is marked. */
  private depth = 0
  private next = 0
  private queued = 0

  constructor(private readonly state: RunState) {}

  /** The heroes have moved, or one has died. */
  forget(): void {
    this.isBegun = false
    this.loners = this.searchedAlone = 0
  }

  /** The sides of `from` that begin a shortest path to a nearest hero within `sight` steps. */
  sidesFrom(from: number, sight: number): number {
    if (!this.mayBeNear(from, sight)) return 0
    if (!this.isBegun) {
      // The shared search costs a lone one for each hero, but never more than the level.
      const { onGridCount, tiles } = this.state
      const isCheaperAlone = ++this.loners < onGridCount && this.searchedAlone < tiles.length
      if (isCheaperAlone) return this.searchAlone(from, sight)
      this.begin()
    }
    const { marks, origin } = this
    while (marks[from] < origin && this.depth < sight && this.next < this.queued) this.spread()
    if (marks[from] <= origin || marks[from] - origin > sight) return 0
    const { tiles, board } = this.state
    let sides = 0
    for (let side = 0; side < 4; side++) {
      const to = from + board.offsets[side]
      const isNearer = tiles[from] & (1 << side) && marks[to] === marks[from] - 1
      if (isNearer && this.canStep(from, side, to)) sides |= 1 << side
    }
    return sides
  }

  private searchAlone(from: number, sight: number): number {
    this.clearMarks()
    const { state, marks, queue, firstSides, origin } = this
    const { tiles, board } = state
    marks[(queue[0] = from)] = origin
    let found = 0
    let queued = 1
    for (let next = 0; found === 0 && this.depth < sight && next < queued;) {
      const mark = origin + ++this.depth
      for (const layerEnd = queued; next < layerEnd; next++) {
        const cell = queue[next]
        for (let side = 0; side < 4; side++) {
          const to = cell + board.offsets[side]
          if (!(tiles[cell] & (1 << side)) || (marks[to] >= origin && marks[to] < mark)) continue
          if (!this.canStep(cell, side, to)) continue
          if (marks[to] !== mark) firstSides[(queue[queued++] = to)] = 0
          marks[to] = mark
          firstSides[to] |= next === 0 ? 1 << side : firstSides[cell]
          if (tiles[to] & OCCUPIED) found |= firstSides[to]
        }
      }
    }
    this.searchedAlone += queued
    state.effort += queued
    return found
  }

  /** For an open side. */
  private canStep(from: number, side: number, to: number): boolean {
    const { tiles, board, steps } = this.state
    const isPlain = !((board.tiles[from] | board.tiles[to]) & FIXTURES) && !(tiles[to] & BLOCK)
    return isPlain || steps.monsterStep(from, side) !== NOWHERE
  }

  private clearMarks(): void {
    const { tiles } = this.state
    this.origin += this.depth + 2
    if (this.marks.length === 0 || this.origin > LAST_SAFE_MARK) {
      this.marks = new Int32Array(tiles.length)
      this.queue = new Int32Array(tiles.length)
      this.firstSides = new Uint8Array(tiles.length)
      this.origin = 2
    }
    this.depth = this.next = this.queued = 0
  }

  private begin(): void {
    const { cells, fates, onGrid, onGridCount } = this.state
    this.clearMarks()
    this.isBegun = true
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      if (fates[hero] === ALIVE) this.marks[(this.queue[this.queued++] = cells[hero])] = this.origin
    }
  }

  private spread(): void {
    const { tiles, board } = this.state
    const { offsets } = board
    const { marks, queue, origin } = this
    const mark = origin + ++this.depth
    let { next, queued } = this
    this.state.effort += queued - next
    for (const layerEnd = queued; next < layerEnd; next++) {
      const cell = queue[next]
      const tile = tiles[cell]
      for (let side = 0; side < 4; side++) {
        const from = cell + offsets[side]
        if (!(tile & (1 << side)) || marks[from] >= origin) continue
        if (this.canStep(from, opposite(side), cell)) marks[(queue[queued++] = from)] = mark
      }
    }
    this.next = next
    this.queued = queued
  }

  private mayBeNear(cell: number, sight: number): boolean {
    const { cells, onGrid, onGridCount, board } = this.state
    if (onGridCount > FEW_HEROES) return true
    const { width } = board.maze
    const x = cell % width
    const y = (cell / width) | 0
    for (let slot = 0; slot < onGridCount; slot++) {
      const other = cells[onGrid[slot]]
      if (Math.abs((other % width) - x) + Math.abs(((other / width) | 0) - y) <= sight) return true
    }
    return false
  }
}
