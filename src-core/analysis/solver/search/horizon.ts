import FlatQueue from 'flatqueue'
import { fightCost } from '../../../mechanics/fight'
import { NO_KEY, type Place } from '../../map/place'
import type { Pack } from './pack'
import type { Stock } from './stock'

/**
 * The most that a hero could hope for from some state: as if it had every sword and shield at once,
 * every potion counted in full, and one key opened all its doors.
 */
export class Horizon {
  /** No way out costs less. */
  damageToLeave = Infinity
  /** No more gold can be added. */
  gold = 0
  /** How many due places are within reach, and the least that their monsters and traps cost. */
  dues = 0
  damageOfDues = 0
  /** By place. */
  private readonly leastCosts: Float64Array
  private readonly seenIn: Float64Array
  private survey = 0
  private readonly waiting = new FlatQueue<Place>()
  private readonly canOpen: Uint8Array

  constructor(private readonly stock: Stock) {
    const { map, atBest, puzzle } = stock
    this.leastCosts = Float64Array.from(map.places, ({ monster }) =>
      monster ? fightCost(monster, atBest) : 0,
    )
    this.seenIn = new Float64Array(map.places.length)
    this.canOpen = new Uint8Array(puzzle.locks.names.length)
  }

  /** False only if the level cannot be won from there. */
  mayWin(pack: Pack): boolean {
    const { hasExit, leastHealth } = this.stock.puzzle
    this.look(pack)
    if (hasExit) return this.damageToLeave < Infinity
    const spare = pack.health + pack.healingLeft - leastHealth
    return this.dues === pack.duesLeft && this.damageOfDues <= spare
  }

  look(pack: Pack): this {
    const { stock, seenIn, waiting, canOpen } = this
    const survey = ++this.survey
    const spare = pack.health + pack.healingLeft - stock.puzzle.leastHealth
    const mostAtOnce = stock.puzzle.mostHealth - stock.puzzle.leastHealth
    let exitGold = 0
    this.damageToLeave = Infinity
    this.gold = this.dues = this.damageOfDues = 0
    canOpen.fill(0)
    for (const place of stock.usable) {
      if (place.key !== NO_KEY && !pack.isGone(place)) canOpen[place.key] = 1
    }

    const ready = [pack.at]
    seenIn[pack.at.id] = survey
    for (let damage = 0; ready.length > 0 || waiting.length > 0;) {
      if (ready.length === 0) damage = waiting.peekValue()!
      for (const place of (ready.pop() ?? waiting.pop()!).next) {
        if (seenIn[place.id] === survey) continue
        seenIn[place.id] = survey
        const isNew = !pack.isGone(place)
        const { lock } = place
        if (isNew && lock !== NO_KEY && !canOpen[lock] && pack.keys[lock] === 0) continue
        const cost = place.trapDamage + (isNew ? this.leastCosts[place.id] : 0)
        if (damage + cost > spare || cost > mostAtOnce) continue
        if (place.isExit) {
          this.damageToLeave = Math.min(this.damageToLeave, damage + cost)
          exitGold = Math.max(exitGold, place.gold)
          continue
        }
        if (isNew) this.gold += place.gold
        if (isNew && stock.isDue(place)) {
          this.dues++
          this.damageOfDues += cost
        }
        if (cost === 0) ready.push(place)
        else waiting.push(place, damage + cost)
      }
    }
    this.gold += exitGold
    stock.puzzle.budget.spend(3 * seenIn.length)
    return this
  }
}
