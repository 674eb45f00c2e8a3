import { ALIVE, ESCAPED, SLAIN } from '../outcome'
import { Clashes } from './clashes'
import type { EventLog } from './event-log'
import type { RunState } from './run-state'
import { damageOf, EXIT, GOLD, MANY_VISITS, MONSTER } from './tiles'

/** The heroes who have come upon something in a turn, and what comes of it. */
export class Arrivals {
  count = 0
  /** In the level's order. */
  private readonly heroes: Int32Array
  private contested = false
  private readonly clashes: Clashes

  constructor(
    private readonly state: RunState,
    private readonly log: EventLog | null,
  ) {
    this.heroes = new Int32Array(state.cells.length)
    this.clashes = new Clashes(state, log)
  }

  /** @param occupied Not zero if another hero has already moved to `cell`. */
  add(hero: number, cell: number, occupied: number): void {
    this.heroes[this.count++] = hero
    this.state.cells[hero] = cell
    if (!occupied) return
    this.clashes.contest(cell)
    this.contested = true
  }

  /** Whether settling them is sure to draw no lot, and to leave the run and all its heroes going. */
  areRoutine(): boolean {
    const { tiles, cells, health, pilesLeft, monstersLeft } = this.state
    if (this.contested || pilesLeft + monstersLeft <= 2 * this.count) return false
    for (let at = 0; at < this.count; at++) {
      const hero = this.heroes[at]
      const tile = tiles[cells[hero]]
      if (tile & EXIT || damageOf(tile) > health[hero]) return false
    }
    return true
  }

  /** The rest of a turn: clash, then collect, fight and leave. Says if any hero left the grid. */
  settle(): boolean {
    const { state, heroes, count, contested } = this
    if (contested) this.clashes.settle()
    let anyDeparted = contested
    for (let at = 0; at < count; at++) {
      const hero = heroes[at]
      const cell = state.cells[hero]
      if (state.tiles[cell] >= MANY_VISITS) state.spillVisits(cell)
      if (state.fates[hero] === ALIVE) this.arrive(hero, cell)
      if (state.fates[hero] !== ALIVE) anyDeparted = true
    }
    this.count = 0
    this.contested = false
    return anyDeparted
  }

  private arrive(hero: number, cell: number): void {
    const { state, log } = this
    const tile = state.tiles[cell]
    if (tile & (GOLD | MONSTER)) state.empty(cell)
    if (tile & GOLD) {
      state.wallets[hero] += state.board.gold[cell]
      log?.record('collect', hero)
    }
    if (tile & MONSTER) {
      const health = (state.health[hero] -= damageOf(tile))
      log?.record(health < 0 ? 'slain' : 'fight', hero, health)
      if (health < 0) return state.depart(hero, SLAIN)
    }
    if (tile & EXIT) {
      state.depart(hero, ESCAPED)
      log?.record('escape', hero)
    }
  }
}
