import FlatQueue from 'flatqueue'
import { NO_KEY, type Place } from '../../../map/place'
import type { SearchState, Trail } from './search-state'
import type { Prizes } from './prizes'

/** A way from where the hero stands to a place, that gains nothing before it gets there. */
export interface Trip {
  readonly place: Place
  /** The monsters, doors and traps that are paid for on the way, and the end if it is not free. */
  readonly tolls: Trail | null
  readonly health: number
  readonly trapDamage: number
  readonly steps: number
  /** The cheapest are tried first. */
  readonly price: number
  /** The trip that got to the same place before it. */
  rival: Trip | null
}

export interface TripOptions {
  /** How many different ways to one place are followed. */
  readonly ways: number
  /** What to spend a key is reckoned to cost, in health. */
  readonly keyPrice: number
  /** Whether it is too late to get there after so many steps. */
  isTooLate?(place: Place, steps: number): boolean
}

/**
 * Finds the trips to each next prize or exit. Fights never get dearer and keys keep, so nothing is
 * lost by paying for a monster or a door only when the way leads through it.
 */
export class Trips {
  /** Whether the limit on ways has ever left one out. */
  skippedAny = false
  /** By place: the last trip that got there. */
  private readonly arrivals: (Trip | null)[]
  private readonly visited: Place[] = []
  private readonly waiting = new FlatQueue<Trip>()
  /** Those that cost no more than the one in hand, and so need no sorting. */
  private readonly ready: Trip[] = []

  constructor(
    private readonly prizes: Prizes,
    private readonly options: TripOptions,
  ) {
    this.arrivals = prizes.map.places.map(() => null)
  }

  from(play: SearchState): Trip[] {
    const { waiting, ready, visited, arrivals, prizes } = this
    while (visited.length > 0) arrivals[visited.pop()!.id] = null
    const ends = play.wastesNothing ? prizes.isPrize : prizes.endsTrips
    const { at: place, health, steps } = play
    const start = { place, tolls: null, health, trapDamage: 0, steps, price: 0, rival: null }
    const trips: Trip[] = []
    for (let trip: Trip | undefined = start; trip; trip = ready.pop() ?? waiting.pop()) {
      if (!this.admit(trip)) continue
      const { place, tolls } = trip
      const isEnd =
        place.isExit || (ends[place.id] && tolls?.place === place && !play.isGone(place))
      if (isEnd) trips.push(trip)
      else for (let way = 0; way < place.next.length; way++) this.goOn(play, trip, way)
      prizes.puzzle.budget.spend(2 + place.next.length)
    }
    return trips
  }

  private admit(trip: Trip): boolean {
    const { id } = trip.place
    let rivals = 0
    for (let rival = this.arrivals[id]; rival; rival = rival.rival, rivals++) {
      if (covers(rival, trip.tolls, trip.trapDamage, trip.steps)) return false
    }
    if (rivals >= this.options.ways) return !(this.skippedAny = true)
    if (rivals === 0) this.visited.push(trip.place)
    else this.prizes.puzzle.budget.spend(8 * rivals)
    trip.rival = this.arrivals[id]
    this.arrivals[id] = trip
    return true
  }

  private goOn(play: SearchState, from: Trip, way: number): void {
    const place = from.place.next[way]
    const countsSteps = from.place.steps.length > 0
    const steps = countsSteps ? from.steps + from.place.steps[way] : 0
    const rival = this.arrivals[place.id]
    if (rival && covers(rival, from.tolls, from.trapDamage, steps)) return
    if (this.options.isTooLate?.(place, steps)) return

    let { tolls, health, price } = from
    if (!play.isFree(place)) {
      const isNew = !play.isGone(place)
      if (isNew && place.lock !== NO_KEY && this.keysLeft(play, place.lock, tolls) === 0) return
      const damage = place.trapDamage + (isNew ? play.fightCost(place) : 0)
      if ((health -= damage) < this.prizes.puzzle.leastHealth) return
      price += damage + (isNew && this.prizes.spendsKey(place) ? this.options.keyPrice : 0)
      tolls = { place, before: tolls }
    }
    if (countsSteps) price = steps
    const trapDamage = from.trapDamage + place.trapDamage
    const trip = { place, tolls, health, trapDamage, steps, price, rival: null }
    if (price === from.price) this.ready.push(trip)
    else this.waiting.push(trip, price)
  }

  private keysLeft(play: SearchState, key: number, tolls: Trail | null): number {
    let left = play.keys[key]
    for (; tolls && left > 0; tolls = tolls.before) {
      if (tolls.place.lock === key && this.prizes.spendsKey(tolls.place)) left--
    }
    return left
  }
}

/** Whether a trip is no longer than another, and pays for nothing that the other does not. */
function covers(trip: Trip, tolls: Trail | null, trapDamage: number, steps: number): boolean {
  if (trip.steps > steps || trip.trapDamage > trapDamage) return false
  for (let paid = trip.tolls; paid; paid = paid.before) {
    const { place } = paid
    let other = tolls
    while (other && other.place !== place) other = other.before
    if (other === paid) return true
    if (!other && (place.monster || place.door)) return false
  }
  return true
}
