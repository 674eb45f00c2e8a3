import FlatQueue from 'flatqueue'
import { NO_KEY, type Place } from '../../../map/place'
import type { SearchState } from './search-state'
import type { Prizes } from './prizes'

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

  constructor(private readonly prizes: Prizes) {
    const { map, atBest, puzzle } = prizes
    this.leastCosts = Float64Array.from(map.places, ({ monster }) =>
      monster ? puzzle.fightCost(monster, atBest) : 0,
    )
    this.seenIn = new Float64Array(map.places.length)
    this.canOpen = new Uint8Array(puzzle.locks.names.length)
  }

  /** False only if the level cannot be won from there. */
  mayWin(play: SearchState): boolean {
    const { hasExit, leastHealth } = this.prizes.puzzle
    this.look(play)
    if (hasExit) return this.damageToLeave < Infinity
    const spare = play.health + play.healingLeft - leastHealth
    return this.dues === play.duesLeft && this.damageOfDues <= spare
  }

  look(play: SearchState): this {
    const { prizes, seenIn, waiting, canOpen } = this
    const survey = ++this.survey
    const spare = play.health + play.healingLeft - prizes.puzzle.leastHealth
    const mostAtOnce = prizes.puzzle.mostHealth - prizes.puzzle.leastHealth
    let exitGold = 0
    this.damageToLeave = Infinity
    this.gold = this.dues = this.damageOfDues = 0
    canOpen.fill(0)
    for (const place of prizes.usable) {
      if (place.key !== NO_KEY && !play.isGone(place)) canOpen[place.key] = 1
    }

    const ready = [play.at]
    seenIn[play.at.id] = survey
    for (let damage = 0; ready.length > 0 || waiting.length > 0;) {
      if (ready.length === 0) damage = waiting.peekValue()!
      for (const place of (ready.pop() ?? waiting.pop()!).next) {
        if (seenIn[place.id] === survey) continue
        seenIn[place.id] = survey
        const isNew = !play.isGone(place)
        const { lock } = place
        if (isNew && lock !== NO_KEY && !canOpen[lock] && play.keys[lock] === 0) continue
        const cost = place.trapDamage + (isNew ? this.leastCosts[place.id] : 0)
        if (damage + cost > spare || cost > mostAtOnce) continue
        if (place.isExit) {
          this.damageToLeave = Math.min(this.damageToLeave, damage + cost)
          exitGold = Math.max(exitGold, place.gold)
          continue
        }
        if (isNew) this.gold += place.gold
        if (isNew && prizes.isDue(place)) {
          this.dues++
          this.damageOfDues += cost
        }
        if (cost === 0) ready.push(place)
        else waiting.push(place, damage + cost)
      }
    }
    this.gold += exitGold
    prizes.puzzle.budget.spend(3 * seenIn.length)
    return this
  }
}
