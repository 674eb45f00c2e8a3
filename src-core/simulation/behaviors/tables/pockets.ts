import type { RunState } from '../../state/run-state'
import { EXIT, LANDING } from '../../state/tiles'
import type { Dangers } from '../dangers'
import { obstaclesTo, type RouteSearch } from './route-search'

/** With more targets, or more room around them, the search from the hero might as well go on. */
export const MOST_SHUT_IN = 64
const MOST_IN_POCKET = 48
/** A single target is mostly not shut in, so less is spent on finding that out. */
const MOST_AROUND_ONE = 10

/**
 * Shows that targets are out of reach of the search under way, by searching from them: they lie in
 * small pockets, whereas a search from the hero would have to cover all the rest of the level.
 */
export class Pockets {
  private readonly queue = new Int32Array(MOST_SHUT_IN * (MOST_IN_POCKET + 4))
  private readonly isQueued: Uint8Array
  private queued = 0
  private readonly barriers = new Int32Array(this.queue.length)
  private barrierCount = 0

  constructor(
    private readonly state: RunState,
    private readonly dangers: Dangers,
    private readonly search: RouteSearch,
  ) {
    this.isQueued = new Uint8Array(state.tiles.length)
  }

  /** If so, the cells that shut it in are added to the search's barriers. */
  holds(place: number): boolean {
    return this.conclude(this.flood(place, MOST_AROUND_ONE))
  }

  /**
   * If so, the search's barriers become the cells that shut them in.
   * @param places Every cell that has a target is among them.
   */
  holdAll(places: Int32Array): boolean {
    const { tiles } = this.state
    const { target } = this.search
    let areShutIn = true
    for (let at = 0; at < places.length && areShutIn; at++) {
      if (tiles[places[at]] & target) areShutIn = this.flood(places[at], MOST_IN_POCKET)
    }
    if (areShutIn) this.search.barrierCount = 0
    return this.conclude(areShutIn)
  }

  private conclude(isShutIn: boolean): boolean {
    const { queue, isQueued, search, barriers } = this
    for (let at = 0; at < this.queued; at++) isQueued[queue[at]] = 0
    for (let at = 0; at < this.barrierCount && isShutIn; at++)
      search.barriers[search.barrierCount++] = barriers[at]
    this.queued = this.barrierCount = 0
    return isShutIn
  }

  private flood(from: number, most: number): boolean {
    const { tiles, board, cells } = this.state
    const { hero, target, bearable, notes } = this.search
    const { queue, isQueued } = this
    const obstacles = obstaclesTo(bearable)
    const first = this.queued
    if (isQueued[from]) return true
    isQueued[(queue[this.queued++] = from)] = 1
    for (let next = first; next < this.queued; next++) {
      const cell = queue[next]
      const tile = tiles[cell]
      if (cell === cells[hero]) return false
      if (tile & EXIT && !(tile & target)) continue
      if (tile & obstacles && !this.dangers.canEnter(cell, hero, bearable)) {
        this.barriers[this.barrierCount++] = cell
        continue
      }
      if (tile & LANDING || notes[cell] || this.queued - first >= most) return false
      for (let side = 0; side < 4; side++) {
        const neighbor = cell + (board.offsets[side] & -((tile >> side) & 1))
        queue[this.queued] = neighbor
        this.queued += 1 - isQueued[neighbor]
        isQueued[neighbor] = 1
      }
    }
    return true
  }
}
