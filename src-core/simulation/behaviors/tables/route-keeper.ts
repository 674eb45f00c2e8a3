import type { RunState } from '../../state/run-state'
import { MONSTER, SIDES } from '../../state/tiles'
import { FEARLESS, type Dangers } from '../dangers'
import { GuidedSearch } from './guided-search'
import { MOST_SHUT_IN, Pockets } from './pockets'
import type { Clock, Targets } from './targets'
import { ENTRY_SHIFT, type Route } from './route'
import { obstaclesTo, RouteSearch } from './route-search'

/** What the routes of all heroes may take together, for each kind of target: 128 MB at most. */
const ENTRIES_IN_ALL = 2 ** 25
/** A search that has come this far asks whether there is anything to find. */
const LONG_SEARCH = 400
const LONGEST_PAUSE = 15

/** Keeps each seeker's route, and searches only when one no longer holds. */
export class RouteKeeper {
  private readonly search: RouteSearch
  private readonly pockets: Pockets
  private readonly guided: GuidedSearch
  private readonly mostEntries: number
  /** In open ground every guided search gives up, so each in a row that does is tried half as often. */
  private guidedPause = 0
  private searchesSinceGuided = 0

  constructor(
    private readonly state: RunState,
    private readonly dangers: Dangers,
    private readonly clock: Clock,
  ) {
    this.search = new RouteSearch(state, dangers)
    this.pockets = new Pockets(state, dangers, this.search)
    this.guided = new GuidedSearch(state, this.search, this.pockets)
    this.mostEntries = Math.floor(ENTRIES_IN_ALL / state.cells.length)
  }

  /** The sides that lead on by a route that was found; but if it no longer holds, it is dropped. */
  follow(route: Route, cell: number, bearable: number): number {
    const isUnchanged = route.obstacles === this.obstacles(bearable) && route.bearable === bearable
    const holds =
      route.monsterSteps === this.monsterSteps(route, bearable) &&
      route.hasAllTargets(this.state.tiles) &&
      (isUnchanged || this.stillHolds(route, bearable))
    if (holds && !isUnchanged) this.stamp(route, bearable)
    // Targets only vanish, so what is out of reach stays so while the barriers do.
    if (holds && route.leadsNowhere) return 0
    const sides = holds ? route.sidesFrom(cell) : 0
    route.isFound = sides !== 0
    return sides
  }

  /**
   * Searches for a route, and gives the sides that begin it.
   * @param nearest No target is nearer than this.
   */
  find(targets: Targets, route: Route, cell: number, bearable: number, nearest: number): number {
    const { search } = this
    search.begin(cell, route.hero, route.target, bearable)
    if (!this.searchByTable(targets, cell, nearest) && !search.spread(LONG_SEARCH))
      this.searchOn(targets, cell)
    this.state.effort += search.queued + targets.invest(search.queued, this.clock)
    search.traceBack()
    route.copy(search, this.mostEntries)
    this.stamp(route, bearable)
    return search.notes[cell] & SIDES
  }

  private stamp(route: Route, bearable: number): void {
    route.obstacles = this.obstacles(bearable)
    route.monsterSteps = this.monsterSteps(route, bearable)
    route.bearable = bearable
  }

  /** A number that changes whenever what stands in a hero's way may have. */
  private obstacles(bearable: number): number {
    const { removals } = this.state
    return bearable === FEARLESS ? removals.doorsLeft + removals.keysLeft : removals.obstaclesLeft
  }

  private monsterSteps({ target }: Route, bearable: number): number {
    return bearable !== FEARLESS || target & MONSTER ? this.state.monsters.steps : 0
  }

  /** Whether the way is still open, and the barriers still stand. */
  private stillHolds({ entries, wayEnd, end, hero, isCutShort }: Route, bearable: number): boolean {
    const { tiles } = this.state
    const obstacles = obstaclesTo(bearable)
    if (isCutShort) return false
    this.state.effort += end
    for (let at = 0; at < end; at++) {
      const cell = entries[at] >> ENTRY_SHIFT
      const isOpen = !(tiles[cell] & obstacles) || this.dangers.canEnter(cell, hero, bearable)
      if (isOpen !== at < wayEnd) return false
    }
    return true
  }

  private searchByTable({ table }: Targets, cell: number, nearest: number): boolean {
    if (table === null || this.state.board.portals.length > 0) return false
    if (this.searchesSinceGuided++ < this.guidedPause) return false
    const isDone = this.guided.finish(table, cell, nearest)
    this.searchesSinceGuided = 0
    this.guidedPause = isDone ? 0 : Math.min(2 * this.guidedPause + 1, LONGEST_PAUSE)
    this.state.effort += this.guided.queued
    return isDone
  }

  /** The rest of a long search, unless there is sure to be nothing to find. */
  private searchOn(targets: Targets, cell: number): void {
    const { search, state } = this
    const { era } = this.clock
    if (targets.isBarren(cell, era)) {
      search.barrierCount = 0
      return
    }
    if (!targets.moves && state.removals.countOf(targets.target) <= MOST_SHUT_IN) {
      const { places } = targets
      if (search.spread(places.length >> 1)) return
      if (this.pockets.holdAll(places)) return
    }
    search.spread(state.tiles.length + 1)
    if (targets.moves || search.wayLength + search.barrierCount > 0) return
    targets.noteBarren(search.queue.subarray(0, search.queued), era)
  }
}
