import { NO_KEY, type Place, type PlaceMap } from '../../../map/place'
import type { Puzzle } from '../puzzle'

/** What a search is after, besides staying alive. It decides what is worth a detour. */
export type Wants = 'exit' | 'gold' | 'everything'

export const NO_BIT = -1

/** What there is on a map to be used up, as far as it matters to what is wanted. */
export class Prizes {
  /** By bit. */
  readonly usable: Place[] = []
  /** By place. */
  readonly bits: Int32Array
  /** By place: 1 if to go there is a gain. */
  readonly isPrize: Uint8Array
  /** By place: 1 for prizes, and for monsters where an early fight can make room for a potion. */
  readonly endsTrips: Uint8Array
  readonly healing: number
  /** How many places are due. */
  readonly dues: number
  /** The hero's attack and defense if it had every item. */
  readonly atBest: { attack: number; defense: number }

  constructor(
    readonly puzzle: Puzzle,
    readonly map: PlaceMap,
    readonly wants: Wants,
  ) {
    const { places } = map
    puzzle.budget.spend(4 * places.length)
    const sum = (gain: 'health' | 'attack' | 'defense') =>
      places.reduce((sum, { item }) => sum + (item?.[gain] ?? 0), 0)
    this.healing = sum('health')
    const { attack, defense } = puzzle.hero
    this.atBest = { attack: attack + sum('attack'), defense: defense + sum('defense') }
    this.dues = places.filter((place) => this.isDue(place)).length
    const mayWaste = puzzle.hero.health + this.healing > puzzle.mostHealth
    this.isPrize = Uint8Array.from(places, (place) => Number(this.gains(place)))
    this.endsTrips = this.isPrize.map((is, id) => is | Number(mayWaste && !!places[id].monster))
    this.bits = Int32Array.from(places, (place) =>
      this.isPrize[place.id] || place.monster || this.spendsKey(place)
        ? this.usable.push(place) - 1
        : NO_BIT,
    )
  }

  /** Whether it must be emptied to win. */
  isDue({ gold, item, monster }: Place): boolean {
    return this.wants === 'everything' && (gold > 0 || item !== null || monster !== null)
  }

  spendsKey({ door, lock }: Place): boolean {
    return door !== null && door.spends && this.puzzle.locks.isContested[lock]
  }

  private gains(place: Place): boolean {
    const { gold, item, key, door, lock } = place
    if (this.isDue(place) || (this.wants === 'gold' && gold > 0)) return true
    // It stays open after its key has been spent elsewhere.
    if (door) return !door.spends && this.puzzle.locks.isContested[lock]
    return item !== null && (key !== NO_KEY || item.health + item.attack + item.defense > 0)
  }
}
