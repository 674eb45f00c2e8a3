import { fightCost } from '../../../../mechanics/fight'
import { NO_KEY, type Place } from '../../../map/place'
import type { SearchState } from './search-state'
import type { Prizes } from './prizes'

/** Whether a hero who can step there and back loses nothing by doing it at once. */
function canNeverHurt(play: SearchState, place: Place): boolean {
  const { prizes } = play
  if (place.lock !== NO_KEY) {
    return prizes.spendsKey(place) ? play.hasKeysForAll(place.lock) : play.keys[place.lock] > 0
  }
  if (place.item && place.item.health > 0 && !play.wastesNothing) return false
  const cost = play.fightCost(place)
  if (cost === 0) return true
  // It must be fought some time, and will never be cheaper or easier to afford.
  return (
    prizes.wants === 'everything' &&
    play.healingLeft === 0 &&
    play.health - cost >= prizes.puzzle.leastHealth &&
    cost === fightCost(place.monster!, prizes.atBest)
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
    private readonly prizes: Prizes,
    private readonly isTakenAtOnce = canNeverHurt,
  ) {
    this.seenIn = new Float64Array(prizes.map.places.length)
  }

  /**
   * Takes all that can never hurt, and puts the hero on the zone's first place, so that plays which
   * come to the same thing look the same.
   */
  settle(play: SearchState): void {
    const { places, edge, seenIn } = this
    const survey = ++this.survey
    let first = play.at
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
          if (play.isFree(place)) places.push(place)
          else if (place.trapDamage === 0 && !place.isExit) edge.push(place)
        }
      }
      this.takeFromEdge(play)
    }
    play.at = first
    this.prizes.puzzle.budget.spend(places.length)
  }

  private takeFromEdge(play: SearchState): void {
    const { places, edge } = this
    let kept = 0
    for (const place of edge) {
      const isIn = play.isFree(place) || (this.isTakenAtOnce(play, place) && play.enter(place))
      if (isIn) places.push(place)
      else edge[kept++] = place
    }
    this.prizes.puzzle.budget.spend(edge.length)
    edge.length = kept
  }
}
