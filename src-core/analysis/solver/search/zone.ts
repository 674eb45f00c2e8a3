import { fightCost } from '../../../mechanics/fight'
import { NO_KEY, type Place } from '../../map/place'
import type { Pack } from './pack'
import type { Stock } from './stock'

/** Whether a hero who can step there and back loses nothing by doing it at once. */
function canNeverHurt(pack: Pack, place: Place): boolean {
  const { stock } = pack
  if (place.lock !== NO_KEY) {
    return stock.spendsKey(place) ? pack.hasKeysForAll(place.lock) : pack.keys[place.lock] > 0
  }
  if (place.item && place.item.health > 0 && !pack.wastesNothing) return false
  const cost = pack.fightCost(place)
  if (cost === 0) return true
  // It must be fought some time, and will never be cheaper or easier to afford.
  return (
    stock.wants === 'everything' &&
    pack.healingLeft === 0 &&
    pack.health - cost >= stock.puzzle.leastHealth &&
    cost === fightCost(place.monster!, stock.atBest)
  )
}

/** The places among which a hero can come and go for nothing, where steps are not counted. */
export class Zone {
  /** As of the last `settle`. */
  readonly places: Place[] = []
  private readonly edge: Place[] = []
  private readonly seenIn: Float64Array
  private survey = 0

  constructor(
    private readonly stock: Stock,
    private readonly isTakenAtOnce = canNeverHurt,
  ) {
    this.seenIn = new Float64Array(stock.map.places.length)
  }

  /**
   * Takes all that can never hurt, and puts the hero on the zone's first place, so that plays which
   * come to the same thing look the same.
   */
  settle(pack: Pack): void {
    const { places, edge, seenIn } = this
    const survey = ++this.survey
    let first = pack.at
    places.length = edge.length = 0
    places.push(first)
    // To come back to a trap is not free.
    if (first.trapDamage > 0) return
    seenIn[first.id] = survey
    for (let next = 0; next < places.length;) {
      for (; next < places.length; next++) {
        if (places[next].id < first.id) first = places[next]
        for (const place of places[next].twoWay) {
          if (seenIn[place.id] === survey) continue
          seenIn[place.id] = survey
          if (pack.isFree(place)) places.push(place)
          else if (place.trapDamage === 0 && !place.isExit) edge.push(place)
        }
      }
      this.takeFromEdge(pack)
    }
    pack.at = first
    this.stock.puzzle.budget.spend(places.length)
  }

  private takeFromEdge(pack: Pack): void {
    const { places, edge } = this
    let kept = 0
    for (const place of edge) {
      const isIn = pack.isFree(place) || (this.isTakenAtOnce(pack, place) && pack.enter(place))
      if (isIn) places.push(place)
      else edge[kept++] = place
    }
    this.stock.puzzle.budget.spend(edge.length)
    edge.length = kept
  }
}
