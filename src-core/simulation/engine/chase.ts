import { opposite } from '../../topology/cells'
import { ALIVE } from '../outcome'
import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { BLOCK, FIXTURES } from '../state/tiles'

/** With more heroes than this, it is quicker to search than to ask each how far off it is. */
const FEW_HEROES = 16
const LAST_SAFE_MARK = 2 ** 30

/**
 * The ways to the nearest heroes, for all who chase in a turn: one search back from the heroes,
 * which goes on only as far as it is asked.
 */
export class Chase {
  /** By cell: its distance plus `origin`, which rises with each search, so that none needs clearing. */
  private marks = new Int32Array(0)
  private queue = new Int32Array(0)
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
  }

  /** The sides of `from` that begin a shortest path to a nearest hero within `sight` steps. */
  sidesFrom(from: number, sight: number): number {
    if (!this.mayBeNear(from, sight)) return 0
    if (!this.isBegun) this.begin()
    const { marks, origin } = this
    while (marks[from] < origin && this.depth < sight && this.next < this.queued) this.spread()
    if (marks[from] <= origin || marks[from] - origin > sight) return 0
    let sides = 0
    for (let side = 0; side < 4; side++) {
      const to = this.state.steps.monsterStep(from, side)
      if (to !== NOWHERE && marks[to] === marks[from] - 1) sides |= 1 << side
    }
    return sides
  }

  private begin(): void {
    const { tiles, cells, fates, onGrid, onGridCount } = this.state
    this.origin += this.depth + 2
    if (this.marks.length === 0 || this.origin > LAST_SAFE_MARK) {
      this.marks = new Int32Array(tiles.length)
      this.queue = new Int32Array(tiles.length)
      this.origin = 2
    }
    this.depth = this.next = this.queued = 0
    this.isBegun = true
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      if (fates[hero] === ALIVE) this.marks[(this.queue[this.queued++] = cells[hero])] = this.origin
    }
  }

  private spread(): void {
    const { tiles, board, steps } = this.state
    const { offsets, tiles: built } = board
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
        const isPlain = !((built[cell] | built[from]) & FIXTURES) && !(tile & BLOCK)
        if (!isPlain && steps.monsterStep(from, opposite(side)) === NOWHERE) continue
        marks[(queue[queued++] = from)] = mark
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
