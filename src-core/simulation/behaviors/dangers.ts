import { blowCost, fightCost, worstDamage, type Foe } from '../../mechanics/fight'
import type { RunState } from '../state/run-state'
import { DOOR, MONSTER, PORTAL, TRAP } from '../state/tiles'

/** What a hero can bear if it goes through anything. */
export const FEARLESS = Infinity

const most = <Thing>(things: readonly Thing[], of: (thing: Thing) => number): number =>
  things.reduce((largest, thing) => Math.max(largest, of(thing)), 0)

/** Stands for `FEARLESS` among whole numbers. No hero has as much health. */
const BOLDEST = 2 ** 30 - 1

export const isWithin = (bearable: number, least: number, most: number): boolean =>
  bearable >= least && (bearable <= most || most === BOLDEST)

/** The range of what a hero can bear, within which it fears the same of the costs that it has weighed. */
export class Nerve {
  least = 0
  most = -1

  /** One who is fearless weighs nothing, so what it finds holds for no other. */
  reset(bearable: number): void {
    this.least = bearable === FEARLESS ? BOLDEST : 0
    this.most = bearable === FEARLESS ? BOLDEST : BOLDEST - 1
  }

  failsAt(cost: number, bearable: number): boolean {
    if (cost > bearable) this.most = Math.min(this.most, cost - 1)
    else this.least = Math.max(this.least, cost)
    return cost > bearable
  }

  holdsFor(bearable: number): boolean {
    return isWithin(bearable, this.least, this.most)
  }
}

/** What a cell could cost a hero, at worst. */
export class Dangers {
  /** By hero: no cell costs more, since attack and defense only rise. */
  private readonly worstCosts: Float64Array
  /** By monster: the worst damage of one that strikes once, or else −1. */
  private readonly plainBlows: Int32Array
  private readonly fighter = { attack: 0, defense: 0 }

  constructor(private readonly state: RunState) {
    const { heroes, monsters, traps } = state.board
    this.plainBlows = new Int32Array(monsters.length)
    monsters.forEach(
      (foe, at) => (this.plainBlows[at] = foe.health === null ? worstDamage(foe) : -1),
    )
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
    const { tiles, monsters } = this.state
    const trap = tiles[cell] & TRAP ? this.trapCost(cell) : 0
    return tiles[cell] & MONSTER ? trap + this.fightCost(monsters.on(cell), hero) : trap
  }

  trapCost(cell: number): number {
    const { board } = this.state
    return board.traps[board.fixtureAt(cell).index].damage
  }

  fightCost(monster: number, hero: number): number {
    const { fighter, state } = this
    const blow = this.plainBlows[monster]
    if (blow >= 0) return blowCost(blow, state.defense[hero])
    fighter.attack = state.attack[hero]
    fighter.defense = state.defense[hero]
    return fightCost(state.board.monsters[monster], fighter)
  }

  /** The sides of `cell` through which a hero's step would end at a greater cost than `bearable`. */
  deadlySides(hero: number, cell: number, bearable: number): number {
    const { steps } = this.state
    let sides = 0
    for (let side = 0; side < 4 && bearable !== FEARLESS; side++) {
      const moves = steps.plan(hero, cell, side) && steps.used === null
      if (moves && this.costOf(steps.end, hero) > bearable) sides |= 1 << side
    }
    return sides
  }

  /** On a board that takes shortcuts: the sides of `cell` that are open, and not deadly. */
  safeSides(hero: number, cell: number, bearable: number): number {
    const { state } = this
    const sides = state.sidesFor(hero, cell)
    if (bearable === FEARLESS) return sides
    // Mostly there is nothing around. Through a closed side, the neighbor is the cell itself.
    const { tiles } = state
    const { width } = state.board.maze
    const around =
      tiles[cell - (width & -(sides & 1))] |
      tiles[cell - ((sides >> 1) & 1)] |
      tiles[cell + ((sides >> 2) & 1)] |
      tiles[cell + (width & -(sides >> 3))]
    const mayBeDeadly = around & (MONSTER | TRAP | PORTAL)
    return mayBeDeadly ? sides & ~this.deadlySides(hero, cell, bearable) : sides
  }
}
