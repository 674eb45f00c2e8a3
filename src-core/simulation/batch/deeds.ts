import type { EventType } from '../events'
import type { Observer } from '../state/observer'
import type { RunState } from '../state/run-state'

/** What each hero has done in a run. Unlike its gold, none of it is lost with its life. */
export class Deeds implements Observer {
  /** By hero. A monster counts even if the fight was the hero's last. */
  readonly kills: Int32Array
  readonly items: Int32Array
  private readonly spent: Float64Array
  private spentByAll = 0

  constructor(private readonly state: RunState) {
    const { length } = state.cells
    this.kills = new Int32Array(length)
    this.items = new Int32Array(length)
    this.spent = new Float64Array(length)
  }

  /** Piles and bounties, whether kept, spent or lost. */
  goldFoundBy(hero: number): number {
    const { wallets, board } = this.state
    return wallets[hero] + this.spent[hero] - board.heroes[hero].gold
  }

  onStart(): void {
    const { kills, items, spent } = this
    this.spentByAll = 0
    for (let hero = 0; hero < kills.length; hero++) kills[hero] = items[hero] = spent[hero] = 0
  }

  onEvent(type: EventType, hero: number): void {
    if (type === 'fight' || type === 'slain') this.kills[hero]++
    else if (type === 'take') this.items[hero]++
    else if (type === 'buy') {
      this.spent[hero] += this.state.goldSpent - this.spentByAll
      this.spentByAll = this.state.goldSpent
    }
  }
}
