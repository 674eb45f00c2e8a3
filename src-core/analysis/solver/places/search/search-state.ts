import { NO_KEY, type Place } from '../../../map/place'
import { NO_BIT, type Prizes } from './prizes'

/** The places at which something happened, the last first. Plays share what they have in common. */
export interface Trail {
  readonly place: Place
  readonly before: Trail | null
}

export function stopsOf(trail: Trail | null): Place[] {
  const stops: Place[] = []
  for (; trail; trail = trail.before) stops.push(trail.place)
  return stops.reverse()
}

/**
 * A hero in mid-play, and what it has used up. A door whose key no other door can spend is never
 * used up: to hold that key is as good as to have opened it.
 */
export class SearchState {
  /** A bit for each place that has been emptied. The rest, but for health, follows from it. */
  readonly gone: Int32Array
  readonly keys: Int32Array
  at: Place
  trail: Trail | null = null
  health = 0
  steps = 0
  attack = 0
  defense = 0
  gold = 0
  /** In the potions that remain. */
  healingLeft = 0
  /** How many of the places that a trip can end on have been emptied. */
  progress = 0
  /** How many places must yet be emptied to clear the level, if that is wanted. */
  duesLeft = 0
  /** By key: how many would open every door that is still shut. */
  private readonly needs: Int32Array

  constructor(readonly prizes: Prizes) {
    const { puzzle, map, usable } = prizes
    this.gone = new Int32Array(Math.ceil(usable.length / 32))
    this.keys = new Int32Array(puzzle.locks.names.length)
    this.needs = Int32Array.from(puzzle.locks.needs)
    this.at = map.placeAt(puzzle.start)!
    for (const name of puzzle.keys) this.keys[puzzle.locks.numberOf(name)]++
    this.health = puzzle.hero.health
    this.attack = puzzle.hero.attack
    this.defense = puzzle.hero.defense
    this.healingLeft = prizes.healing
    this.duesLeft = prizes.dues
  }

  /** Whether every potion that remains could be drunk now, with none of it lost. */
  get wastesNothing(): boolean {
    return this.health + this.healingLeft <= this.prizes.puzzle.mostHealth
  }

  copy(other: SearchState): this {
    const { gone, keys, needs } = this
    for (let word = 0; word < gone.length; word++) gone[word] = other.gone[word]
    for (let key = 0; key < keys.length; key++) {
      keys[key] = other.keys[key]
      needs[key] = other.needs[key]
    }
    this.at = other.at
    this.trail = other.trail
    this.health = other.health
    this.steps = other.steps
    this.attack = other.attack
    this.defense = other.defense
    this.gold = other.gold
    this.healingLeft = other.healingLeft
    this.progress = other.progress
    this.duesLeft = other.duesLeft
    return this
  }

  isGone({ id }: Place): boolean {
    const bit = this.prizes.bits[id]
    return bit !== NO_BIT && (this.gone[bit >> 5] & (1 << bit)) !== 0
  }

  /** What its monster would cost now: `Infinity` for one that cannot be hurt. */
  fightCost({ monster }: Place): number {
    return monster ? this.prizes.puzzle.fightCost(monster, this) : 0
  }

  /** Whether to step there changes nothing that matters. */
  isFree(place: Place): boolean {
    if (place.trapDamage > 0 || place.isExit) return false
    const bit = this.prizes.bits[place.id]
    if (bit === NO_BIT) return place.lock === NO_KEY || this.keys[place.lock] > 0
    if (this.gone[bit >> 5] & (1 << bit)) return true
    return place.monster !== null && !this.prizes.isPrize[place.id] && this.fightCost(place) === 0
  }

  hasKeysForAll(key: number): boolean {
    return this.keys[key] >= Math.max(1, this.needs[key])
  }

  /** Plays turn 0, in which no trap hurts. */
  begin(): boolean {
    return this.enter(this.at, 0)
  }

  /** Steps onto a place. False, and then of no more use, if that is barred or fatal. */
  enter(place: Place, trapDamage = place.trapDamage): boolean {
    const { leastHealth, mostHealth } = this.prizes.puzzle
    const isNew = !this.isGone(place)
    if (isNew && place.lock !== NO_KEY && this.keys[place.lock] === 0) return false
    this.health -= trapDamage + (isNew ? this.fightCost(place) : 0)
    if (this.health < leastHealth) return false
    if (isNew && place.item) this.health = Math.min(mostHealth, this.health + place.item.health)
    if (isNew) this.empty(place)
    this.at = place
    this.trail = { place, before: this.trail }
    return true
  }

  /** All of `enter` that does not depend on when it happens. */
  empty(place: Place): void {
    const { prizes } = this
    const bit = prizes.bits[place.id]
    if (bit === NO_BIT) return
    this.gone[bit >> 5] |= 1 << bit
    this.gold += place.gold
    this.progress += prizes.endsTrips[place.id]
    if (prizes.isDue(place)) this.duesLeft--
    if (prizes.spendsKey(place)) {
      this.keys[place.lock]--
      this.needs[place.lock]--
    }
    if (!place.item) return
    if (place.key !== NO_KEY) this.keys[place.key]++
    this.attack += place.item.attack
    this.defense += place.item.defense
    this.healingLeft -= place.item.health
  }
}
