import { fightCost } from '../../../../mechanics/fight'
import type { Place } from '../../../map/place'
import type { SearchState } from './search-state'
import type { Prizes } from './prizes'

/**
 * No one weighing suits every level, so sweeps take these in turn: the worth of a key and of a
 * sword or shield, in typical fights, and the share of the remaining monsters that will be fought.
 */
const WEIGHINGS = [
  { key: 0.3, gear: 0.4, fought: 0 },
  { key: 1, gear: 0.5, fought: 0 },
  { key: 3, gear: 0, fought: 0.4 },
  { key: 0.3, gear: 0.4, fought: 0 },
  { key: 0.4, gear: 0.2, fought: 0.1 },
]
/** A potion that has not been drunk may yet be wasted, or cost a fight. */
const WORTH_OF_HEALING_LEFT = 0.8

/** A guess at how well a hero will fare, in health, by which to rank states of play. */
export class Prospects {
  keyPrice = 0
  /** Of a point of attack or defense. */
  private gearPrice = 0
  private fought = 0
  private readonly guards: Place[]
  private readonly typicalCost: number

  constructor(private readonly prizes: Prizes) {
    this.guards = prizes.usable.filter(({ monster }) => monster)
    const costs = this.guards
      .map(({ monster }) => fightCost(monster!, prizes.puzzle.hero))
      .filter((cost) => cost > 0 && cost < Infinity)
      .sort((a, b) => a - b)
    this.typicalCost = costs[costs.length >> 2] ?? 1
  }

  weigh(sweep: number): void {
    const { usable, atBest, puzzle, wants } = this.prizes
    const { key, gear, fought } = WEIGHINGS[sweep % WEIGHINGS.length]
    const pieces = usable.filter(({ item }) => item && item.attack + item.defense > 0).length
    const points = atBest.attack + atBest.defense - puzzle.hero.attack - puzzle.hero.defense
    this.keyPrice = key * this.typicalCost
    this.gearPrice = points && (gear * this.typicalCost * pieces) / points
    this.fought = wants === 'everything' ? 1 : fought
  }

  of(play: SearchState): number {
    let keys = 0
    for (const count of play.keys) keys += count
    const gains = this.keyPrice * keys + this.gearPrice * (play.attack + play.defense)
    const losses = this.fought && this.fought * this.damageLeft(play)
    return play.health + WORTH_OF_HEALING_LEFT * play.healingLeft + gains - losses
  }

  /** A monster that is far beyond the hero will be fought, if at all, when it is not. */
  private damageLeft(play: SearchState): number {
    const dearest = 8 * this.typicalCost
    let damage = 0
    for (const place of this.guards) {
      if (!play.isGone(place)) damage += Math.min(dearest, play.fightCost(place))
    }
    this.prizes.puzzle.budget.spend(this.guards.length >> 1)
    return damage
  }
}
