import type { RunState } from '../../state/run-state'
import { EXIT, SIDES } from '../../state/tiles'
import type { DistanceTable } from './distance-table'
import { distanceIn, targetIn } from './distance-field'
import type { Pockets } from './pockets'
import { FARTHEST_PLACED, obstaclesTo, type RouteSearch } from './route-search'

/** An entry is a cell, and below it the cell's distance from the hero. */
const CELL_SHIFT = 10
const DISTANCE = (1 << CELL_SHIFT) - 1
/** One for each bit of `seen`. */
const MOST_GOALS = 8

/**
 * Finishes a search by the table, as A* does: it follows the signposts to each near target and,
 * where they are blocked, allows two steps more at a time. It needs a level without portals, in
 * which a step that is not toward a target is away from it.
 */
export class GuidedSearch {
  /** The cells looked at in the last search. */
  queued = 0
  private readonly entries: Int32Array
  /** Beyond this, a plain search is the quicker. */
  private readonly budget: number
  /** By cell: a bit for each goal that has it among its entries. */
  private readonly seen: Uint8Array
  /** The targets that are being tried, each with the length allowed it and its last entries. */
  private readonly goals = Array.from({ length: MOST_GOALS }, () => {
    return { target: 0, length: 0, start: 0, end: 0 }
  })

  constructor(
    private readonly state: RunState,
    private readonly search: RouteSearch,
    private readonly pockets: Pockets,
  ) {
    this.seen = new Uint8Array(state.tiles.length)
    this.budget = state.tiles.length >> 2
    this.entries = new Int32Array(this.budget + MOST_GOALS + 4)
  }

  /** Gives false if it gives up, which leaves the search able to go on. */
  finish(table: DistanceTable, from: number, nearest: number): boolean {
    const { search, entries, seen } = this
    const { barrierCount } = search
    const isDone = this.tryLengths(table, from, nearest)
    for (let at = 0; at < this.queued; at++) seen[entries[at] >> CELL_SHIFT] = 0
    if (isDone) return true
    search.wayLength = 0
    search.barrierCount = barrierCount
    return false
  }

  private tryLengths(table: DistanceTable, from: number, nearest: number): boolean {
    const { search, goals, budget } = this
    const { rankings, places } = table
    const { tiles } = this.state
    const end = from * places.length + table.rank(from)
    let ranked = table.skipNearer(from * places.length, end, nearest)
    let count = (this.queued = 0)
    for (let length = 0; length <= FARTHEST_PLACED && search.wayLength === 0; length++) {
      for (let goal = 0; goal < count; goal++) {
        if (goals[goal].length === length && !this.widen(table, goal)) return false
      }
      for (; ranked < end && (count === 0 || distanceIn(rankings[ranked]) === length); ranked++) {
        const target = targetIn(rankings[ranked])
        if (!(tiles[places[target]] & search.target)) continue
        if (search.barrierCount > budget) return false
        if (this.pockets.holds(places[target])) continue
        length = distanceIn(rankings[ranked])
        if (count === MOST_GOALS || length > FARTHEST_PLACED) return false
        goals[count].target = target
        goals[count].length = length
        this.seen[from] |= 1 << count
        this.entries[this.queued++] = from << CELL_SHIFT
        if (!this.advance(table, count++, this.queued - 1)) return false
      }
      if (count === 0) return true
    }
    return search.wayLength > 0
  }

  /** Allows a goal one more step away from its target, from any of its last cells. */
  private widen(table: DistanceTable, goal: number): boolean {
    const { entries, budget } = this
    const { tiles } = this.state
    const { start, end } = this.goals[goal]
    const first = this.queued
    let queued = first
    for (let at = start; at < end && queued < budget; at++) {
      const entry = entries[at]
      if ((entry & DISTANCE) === DISTANCE) continue
      queued = this.queueBeyond(entry, tiles[entry >> CELL_SHIFT], goal, queued)
    }
    this.queued = queued
    return queued > first && this.advance(table, goal, first)
  }

  /** Follows a goal's signposts from the entries after `start`, as far as they are open. */
  private advance(table: DistanceTable, goal: number, start: number): boolean {
    const { entries, budget, search } = this
    const { signposts, signpostOf } = table
    const { tiles } = this.state
    const { marks, origin } = search
    const record = this.goals[goal]
    const place = table.places[record.target]
    const firstSignpost = record.target * table.signpostsEach
    const stops = EXIT | obstaclesTo(search.bearable)
    let { queued } = this
    for (let next = start; next < queued && queued < budget; next++) {
      const entry = entries[next]
      const cell = entry >> CELL_SHIFT
      const tile = tiles[cell]
      const isShut = (tile & stops) !== 0 && (entry & DISTANCE) > 0 && !search.admits(cell, tile)
      if (isShut || (tile & EXIT && cell !== place)) {
        entries[next] |= DISTANCE
        continue
      }
      marks[cell] = origin + (entry & DISTANCE)
      if (cell === place) search.way[search.wayLength++] = cell
      const sides = signposts[firstSignpost + signpostOf[cell]] & SIDES
      queued = this.queueBeyond(entry, sides, goal, queued)
    }
    record.start = start
    record.end = this.queued = queued
    record.length += 2
    return queued < budget
  }

  /** Through a closed side, the neighbor is the cell itself, which has been seen. */
  private queueBeyond(entry: number, sides: number, goal: number, queued: number): number {
    const row = this.state.board.maze.width << CELL_SHIFT
    const onward = entry + 1
    queued = this.queue((onward - (row & -(sides & 1))) | 0, goal, queued)
    queued = this.queue((onward - ((sides & 2) << (CELL_SHIFT - 1))) | 0, goal, queued)
    queued = this.queue((onward + ((sides & 4) << (CELL_SHIFT - 2))) | 0, goal, queued)
    return this.queue((onward + (row & ((sides << 28) >> 31))) | 0, goal, queued)
  }

  private queue(entry: number, goal: number, queued: number): number {
    const seen = this.seen[entry >> CELL_SHIFT]
    this.seen[entry >> CELL_SHIFT] = seen | (1 << goal)
    this.entries[queued] = entry
    return (queued + 1 - ((seen >> goal) & 1)) | 0
  }
}
