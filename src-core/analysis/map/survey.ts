import FlatQueue from 'flatqueue'
import { fightCost } from '../../mechanics/fight'
import { maxHealthOf } from '../../level/hero'
import type { Level } from '../../level/level'
import { leastHealth } from '../../level/rules'
import { NO_KEY, type Place, type PlaceMap } from './place'

/** A longer chain of finds, each needed for the next, is not followed: all is then taken as found. */
const WORK_FOR_ROUNDS = 500_000

/**
 * Where a level's heroes might get, each on its own: as if no key were ever used up, no potion
 * wasted, and each had whatever any can find. So what it leaves out can never be reached.
 */
export class Survey {
  /** The places at which a hero that had got so far would die, or could not go on. */
  readonly barriers = new Set<Place>()
  readonly keys: Set<number>
  attack = 0
  defense = 0
  private healing = 0
  private readonly reached: Uint8Array

  /**
   * @param isDeadly Whether monsters and traps count.
   * @param held The keys in hand at the start.
   */
  constructor(
    private readonly level: Level,
    private readonly map: PlaceMap,
    private readonly isDeadly: boolean,
    held: readonly number[] = [],
  ) {
    this.keys = new Set(held)
    this.reached = new Uint8Array(map.places.length)
    const stocked = map.places.filter(({ item }) => item)
    let rounds = WORK_FOR_ROUNDS / map.places.length
    for (let found: Place[] = []; ;) {
      this.count(found)
      this.spread()
      const now = stocked.filter((place) => this.includes(place))
      if (now.length <= found.length) return
      found = --rounds > 0 ? now : stocked
    }
  }

  includes(place: Place | undefined): boolean {
    return place !== undefined && this.reached[place.id] === 1
  }

  isLocked({ lock }: Place): boolean {
    return lock !== NO_KEY && !this.keys.has(lock)
  }

  private count(found: readonly Place[]): void {
    const { heroes } = this.level
    this.attack = heroes.reduce((most, { attack }) => Math.max(most, attack), 0)
    this.defense = heroes.reduce((most, { defense }) => Math.max(most, defense), 0)
    this.healing = 0
    for (const { item, key } of found) {
      this.keys.add(key)
      this.attack += item!.attack
      this.defense += item!.defense
      this.healing += item!.health
    }
  }

  private spread(): void {
    const { reached, barriers } = this
    const { heroes, rules, maze } = this.level
    const least = leastHealth(rules)
    const mostAtOnce =
      heroes.reduce((most, hero) => Math.max(most, maxHealthOf(hero, rules)), 0) - least
    // The healthiest go on first.
    const waiting = new FlatQueue<Place>()
    const arrive = (place: Place, spare: number, trapDamage: number): void => {
      const fight = place.monster ? fightCost(place.monster, this) : 0
      const cost = this.isDeadly ? fight + trapDamage : 0
      if (this.isLocked(place) || cost > Math.min(spare, mostAtOnce)) barriers.add(place)
      else waiting.push(place, cost - spare)
    }

    reached.fill(0)
    barriers.clear()
    for (const { x, y, health } of heroes) {
      arrive(this.map.placeAt(maze.indexOf(x, y))!, health + this.healing - least, 0)
    }
    while (waiting.length > 0) {
      const spare = -waiting.peekValue()!
      const { id, next } = waiting.pop()!
      if (reached[id]) continue
      reached[id] = 1
      for (const place of next) if (!reached[place.id]) arrive(place, spare, place.trapDamage)
    }
    for (const place of barriers) if (reached[place.id]) barriers.delete(place)
  }
}
