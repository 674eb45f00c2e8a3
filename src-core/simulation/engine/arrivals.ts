import { ALIVE } from '../outcome'
import type { RunState } from '../state/run-state'
import { MANY_VISITS, ONE_VISIT, PORTAL, WATCHED } from '../state/tiles'
import { Clashes } from './clashes'
import { meetAll } from './meetings'

// How a hero came, if not through the portal on some cell.
const STAYED = -1
const WALKED = -2

/** The heroes who have come upon something in a turn, and what comes of it. */
export class Arrivals {
  private count = 0
  private contested = false
  /** Their places in `onGrid`, in order. */
  private readonly slots: Int32Array
  private readonly ways: Int32Array
  private readonly clashes: Clashes

  constructor(private readonly state: RunState) {
    this.slots = new Int32Array(state.cells.length)
    this.ways = new Int32Array(state.cells.length)
    this.clashes = new Clashes(state)
  }

  /**
   * Ends a hero's move to a tile that is worth a stop, or that another has already moved to.
   * Gives the tile where it ends, as it was.
   * @param occupied This turn's bit of `OCCUPIED`.
   */
  add(slot: number, from: number, to: number, occupied: number): number {
    const { state } = this
    const { tiles } = state
    const isCarried = to !== from && tiles[to] & PORTAL
    const cell = isCarried ? state.board.topology.landing(to) : to
    const tile = tiles[cell]
    tiles[cell] = (tile | occupied) + ONE_VISIT
    state.cells[state.onGrid[slot]] = cell
    this.ways[this.count] = isCarried ? to : to === from ? STAYED : WALKED
    this.slots[this.count++] = slot
    if (tile & MANY_VISITS) state.visits.spill(cell)
    if (tile & occupied) {
      this.clashes.contest(cell)
      this.contested = true
    }
    return tile
  }

  /** For a hero who has already walked onto a cell whose effects draw nothing, where order makes no difference. */
  addMoved(slot: number): void {
    this.ways[this.count] = WALKED
    this.slots[this.count++] = slot
  }

  /** The heroes' part of a turn after the move: they clash, and then meet what is on their cells. */
  settle(): void {
    const { state, slots, ways, count } = this
    if (count === 0) return
    const { onGrid, fates } = state
    if (state.board.portals.length > 0) this.notePortals()
    if (this.contested) this.clashes.settle()
    for (let at = 0; at < count; at++) {
      const hero = onGrid[slots[at]]
      if (fates[hero] === ALIVE) this.arrive(hero, ways[at] !== STAYED)
    }
    this.count = 0
    this.contested = false
  }

  private notePortals(): void {
    const { state, slots, ways } = this
    for (let at = 0; at < this.count; at++) {
      if (ways[at] < 0) continue
      state.note('portal', state.onGrid[slots[at]], state.board.topology.portalOn[ways[at]])
    }
  }

  private arrive(hero: number, stepped: boolean): void {
    const { state } = this
    const cell = state.cells[hero]
    if (state.tiles[cell] & WATCHED) {
      for (const observer of state.observers) observer.onVisit?.(hero, cell)
    }
    meetAll(state, hero, stepped)
  }
}
