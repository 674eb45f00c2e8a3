import { LIMITS } from '../../limits'
import { ENTRY_SHIFT, type Route } from './route'
import type { RunState } from './run-state'
import { damageOf, EXIT } from './tiles'

/** The health of a hero who goes through any monster. */
export const FEARLESS = LIMITS.damage.max

const LAST_SAFE_MARK = 2 ** 30

/** Finds the way to the nearest gold, monster or exit by searching outward from a hero. */
export class Router {
  /** Cells looked at so far: a measure of time spent. */
  searched = 0
  private era = 0
  private readonly pool: Int32Array
  private poolUsed = 0
  private readonly queue: Int32Array
  /** A cell's distance plus a base that rises with each search, so that none needs clearing. */
  private readonly marks: Int32Array
  private lastMark = 0
  /** From the mark left all over a region by a search that found nothing, to what it sought. */
  private readonly barren = new Map<number, number>()

  constructor(private readonly state: RunState) {
    const cellCount = state.tiles.length
    this.pool = new Int32Array(2 * cellCount)
    this.queue = new Int32Array(cellCount)
    this.marks = new Int32Array(cellCount)
  }

  forgetRoutes(): void {
    this.era++
    this.poolUsed = 0
    if (this.barren.size > 0) this.barren.clear()
  }

  /**
   * The sides of `cell` that begin a shortest path to the route's nearest target, past no exit and
   * no monster whose damage is above `health`. None if there is no such path.
   */
  sidesToward(route: Route, cell: number, health: number): number {
    const obstacles = this.obstacles(health)
    if (route.era === this.era && route.obstacles === obstacles) {
      // Targets only vanish, so what is out of reach stays so while the obstacles do.
      if (route.leadsNowhere) return 0
      const { pool, state } = this
      const sides = route.hasAllTargets(pool, state.tiles) ? route.sidesFrom(pool, cell) : 0
      if (sides) return sides
    }
    this.find(route, cell, health)
    route.era = this.era
    route.obstacles = obstacles
    return route.sidesFrom(this.pool, cell)
  }

  private find(route: Route, cell: number, health: number): void {
    const { marks, queue, barren } = this
    if (this.lastMark > LAST_SAFE_MARK) {
      marks.fill((this.lastMark = 0))
      barren.clear()
    }
    const isKnownBarren = barren.get(marks[cell]) === route.target
    const queued = isKnownBarren ? 0 : this.search(cell, route.target, health)
    this.traceBack(route, queued)
    if (isKnownBarren || !route.leadsNowhere || health < FEARLESS) return
    // Spare every other hero in the region the same long search.
    for (let at = 0; at < queued; at++) marks[queue[at]] = this.lastMark
    barren.set(this.lastMark, route.target)
  }

  /** A number that changes whenever the monsters in a hero's way may have. */
  private obstacles(health: number): number {
    return health >= FEARLESS ? -1 : this.state.monstersLeft * FEARLESS + health
  }

  /** Marks cells out to the nearest targets, and gives the number that it queued. */
  private search(from: number, target: number, health: number): number {
    const { tiles, board } = this.state
    const { offsets } = board
    const { queue, marks } = this
    // A gap keeps this search's first mark from looking like a step on from the last one's.
    const base = this.lastMark + 2
    marks[from] = base
    queue[0] = from

    let queued = 1
    let mark = base
    for (let next = 0, found = 0; next < queued && !found;) {
      mark++
      for (const layerEnd = queued; next < layerEnd; next++) {
        const cell = queue[next]
        const sides = tiles[cell]
        for (let side = 0; side < 4; side++) {
          const neighbor = cell + offsets[side]
          if (!(sides & (1 << side)) || marks[neighbor] >= base) continue
          const tile = tiles[neighbor]
          if (damageOf(tile) > health || (tile & EXIT && !(tile & target))) continue
          found |= tile & target
          marks[neighbor] = mark
          queue[queued++] = neighbor
        }
      }
    }
    this.lastMark = mark
    this.searched += queued
    return queued
  }

  /** Fills in the route, from the targets that the search found back to where it began. */
  private traceBack(route: Route, queued: number): void {
    const { tiles, board } = this.state
    const { offsets } = board
    const { queue, marks, pool } = this
    if (this.poolUsed + queued > pool.length) this.forgetRoutes()

    // The mark of a cell on the route is negated.
    let end = (route.start = this.poolUsed)
    for (let at = queued - 1; at > 0 && marks[queue[at]] === this.lastMark; at--) {
      if (!(tiles[queue[at]] & route.target)) continue
      marks[queue[at]] *= -1
      pool[end++] = queue[at] << ENTRY_SHIFT
    }
    route.targetsEnd = end

    for (let at = route.start; at < end; at++) {
      const cell = pool[at] >> ENTRY_SHIFT
      const mark = -marks[cell]
      for (let side = 0; side < 4; side++) {
        if (!(tiles[cell] & (1 << side))) continue
        const neighbor = cell + offsets[side]
        if (marks[neighbor] === -(mark + 1)) pool[at] |= 1 << side
        else if (marks[neighbor] === mark - 1) {
          marks[neighbor] *= -1
          pool[end++] = neighbor << ENTRY_SHIFT
        }
      }
    }
    route.end = this.poolUsed = end
    route.cursor = end - 1
  }
}
