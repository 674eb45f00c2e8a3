import { blowCost, fightCost, worstDamage, type Foe } from '../../mechanics/fight'
import type { RunState } from '../state/run-state'
import { DOOR, MONSTER, PORTAL, TRAP } from '../state/tiles'

/** What a hero can bear if it goes through anything. */
export const FEARLESS = Infinity

const most = <Thing>(things: readonly Thing[], of: (thing: Thing) => number): number =>
  things.reduce((largest, thing) => Math.max(largest, of(thing)), 0)

/** What a cell could cost a hero, at worst. */
export class Dangers {
  /** By hero: no cell costs more, since attack and defense only rise. */
  private readonly worstCosts: Float64Array
  private readonly fighter = { attack: 0, defense: 0 }

  constructor(private readonly state: RunState) {
    const { heroes, monsters, traps } = state.board
    const duelists = monsters.filter(({ health }) => health !== null)
    const striker: Foe = {
      damage: most(monsters, worstDamage),
      maxDamage: null,
      health: null,
      defense: 0,
    }
    const duelist: Foe = {
      damage: most(duelists, worstDamage),
      maxDamage: null,
      health: duelists.length > 0 ? most(duelists, ({ health }) => health!) : null,
      defense: most(duelists, ({ defense }) => defense),
    }
    const trap = most(traps, ({ damage }) => damage)
    this.worstCosts = Float64Array.from(heroes, (hero) => {
      return Math.max(fightCost(striker, hero), fightCost(duelist, hero)) + trap
    })
  }

  /** To any hero. */
  get worstCost(): number {
    return this.worstCosts.reduce((largest, cost) => Math.max(largest, cost), 0)
  }

  /** The health that a hero can lose and live, or `FEARLESS` if no cell could take that much. */
  bearableBy(hero: number): number {
    const spare = this.state.health[hero] - this.state.board.leastHealth
    return spare >= this.worstCosts[hero] ? FEARLESS : spare
  }

  /** Whether a hero has the key to any door on a cell, and can bear its cost. */
  canEnter(cell: number, hero: number, bearable: number): boolean {
    if (this.state.tiles[cell] & DOOR) return this.state.canUnlock(hero, cell)
    return bearable === FEARLESS || this.costOf(cell, hero) <= bearable
  }

  /** Of the monster and the trap on a cell, together. */
  costOf(cell: number, hero: number): number {
    const { tiles, board, monsters } = this.state
    const trap = tiles[cell] & TRAP ? board.traps[board.trapOn[cell]].damage : 0
    return tiles[cell] & MONSTER ? trap + this.fightCost(monsters.on(cell), hero) : trap
  }

  fightCost(monster: number, hero: number): number {
    const { fighter, state } = this
    const blow = state.board.plainBlows[monster]
    if (blow >= 0) return blowCost(blow, state.stock.defense[hero])
    fighter.attack = state.stock.attack[hero]
    fighter.defense = state.stock.defense[hero]
    return fightCost(state.board.monsters[monster], fighter)
  }

  /** The sides of `cell` through which a hero can step at no greater cost than `bearable`. */
  safeSides(hero: number, cell: number, bearable: number): number {
    const { state } = this
    let sides = state.sidesFor(hero, cell)
    if (bearable === FEARLESS) return sides
    // Mostly there is nothing around. Through a closed side, the neighbor is the cell itself.
    const { tiles } = state
    const { width } = state.board.maze
    const around =
      tiles[cell - (width & -(sides & 1))] |
      tiles[cell - ((sides >> 1) & 1)] |
      tiles[cell + ((sides >> 2) & 1)] |
      tiles[cell + (width & -(sides >> 3))]
    if (!(around & (MONSTER | TRAP | PORTAL))) return sides
    for (let side = 0; side < 4; side++) {
      if (!(sides & (1 << side))) continue
      const neighbor = cell + state.board.offsets[side]
      if (!(tiles[neighbor] & (MONSTER | TRAP | PORTAL))) continue
      if (this.costOf(state.board.topology.landing(neighbor), hero) > bearable) sides ^= 1 << side
    }
    return sides
  }
}
