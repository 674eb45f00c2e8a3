import type { Work } from '../../../../work'
import FlatQueue from 'flatqueue'
import { strongComponents } from '../../../map/components'
import { NO_KEY, type Place } from '../../../map/place'
import { leadingTo } from '../../../map/room-map'
import { Layer } from './layer'
import { SearchState, stopsOf } from './search-state'
import type { Prizes } from './prizes'
import { Zone } from './zone'

/**
 * Plays badly on purpose, in a level whose monsters cost nothing or cannot be passed yet. If any play is lost, then so is one that goes
 * on until there is nothing more to open or take, and such a dead end is plain to see.
 */
export class DeadEndSearch {
  /** By place: those of its `next` from which it may not be possible to come back. */
  private readonly oneWays: Place[][]
  /** By place: 1 if such a step can lie ahead, so that a key can be left behind. */
  private readonly mayStrand: Uint8Array
  private readonly zone: Zone
  private readonly seen: Layer
  private readonly trial: SearchState
  private readonly waiting = new FlatQueue<number>()
  private readonly seenIn: Float64Array
  private survey = 0

  constructor(private readonly prizes: Prizes) {
    const { places } = prizes.map
    const components = strongComponents(
      places.map(({ next, door, monster }) => (door || monster ? [] : next.map(({ id }) => id))),
    )
    this.oneWays = places.map(({ id, next, twoWay }) => {
      const safe = new Set(twoWay)
      return next.filter(
        (to) => !to.isExit && !safe.has(to) && components[to.id] !== components[id],
      )
    })
    this.mayStrand = leadingTo(
      places,
      places.filter(({ id }) => this.oneWays[id].length > 0),
    )
    prizes.puzzle.budget.spend(20 * places.length)
    this.zone = new Zone(prizes, (play, place) =>
      place.lock === NO_KEY
        ? !this.mayStrand[place.id] && play.fightCost(place) === 0
        : play.hasKeysForAll(place.lock),
    )
    this.trial = new SearchState(prizes)
    this.seen = new Layer(new SearchState(prizes))
    this.seenIn = new Float64Array(places.length)
  }

  /** The stops of a play into a dead end: null if there is none, undefined if memory ran out. */
  *run(): Work<Place[] | null | undefined> {
    const [parent, child] = [new SearchState(this.prizes), new SearchState(this.prizes)]
    if (child.begin() && !child.at.isExit) this.add(child)
    while (this.waiting.length > 0) {
      if (this.seen.size * Layer.bytesOfState(parent) > this.prizes.puzzle.bytesForASearch)
        return undefined
      const { takes, leaps, exits, bars } = this.look(this.seen.load(this.waiting.pop()!, parent))
      if (takes.length + exits.length === 0) return stopsOf(parent.trail)
      const isSafe = !this.mayStrand[parent.at.id] && exits.some(({ door }) => !door)
      for (const place of isSafe ? [] : [...leaps, ...this.unalike(parent, takes, bars)]) {
        if (child.copy(parent).enter(place)) this.add(child)
      }
      yield
    }
    return null
  }

  /** Doors that only waste a key, and can be come back to at any time, are as one. */
  private unalike(play: SearchState, takes: Place[], bars: number): Place[] {
    if (this.mayStrand[play.at.id] || takes.length < 2) return takes
    const wasted = new Set<number>()
    return takes.filter((place) => {
      if (!this.prizes.spendsKey(place)) return true
      this.trial.copy(play).enter(place)
      const opensNothing = this.look(this.trial).bars === bars - 1
      return !opensNothing || (!wasted.has(place.lock) && wasted.add(place.lock))
    })
  }

  /** Those with the fewest keys in hand are tried first, and of those the farthest along. */
  private add(play: SearchState): void {
    this.zone.settle(play)
    this.prizes.puzzle.budget.spend(8 + play.gone.length + play.keys.length)
    if (!this.seen.isNew(play)) return
    const { isContested } = this.prizes.puzzle.locks
    const keys = play.keys.reduce((sum, count, key) => sum + (isContested[key] ? count : 0), 0)
    this.waiting.push(this.seen.add(play, 0), keys - this.seen.size / 2 ** 24)
  }

  /**
   * What can be done next: keys and doors to take, steps that may not be undone, and exits. `bars`
   * counts all that stops a free walk, shut doors included.
   */
  private look(play: SearchState): Record<'takes' | 'leaps' | 'exits', Place[]> & { bars: number } {
    const { seenIn } = this
    const survey = ++this.survey
    const [takes, leaps, exits, reached]: Place[][] = [[], [], [], [play.at]]
    let met = 1
    seenIn[play.at.id] = survey
    for (const { id, next } of reached) {
      for (const place of this.oneWays[id]) if (play.isFree(place)) leaps.push(place)
      for (const place of next) {
        if (seenIn[place.id] === survey) continue
        seenIn[place.id] = survey
        met++
        if (play.isFree(place)) reached.push(place)
        else if (place.lock !== NO_KEY && play.keys[place.lock] === 0) continue
        else if (play.fightCost(place) === 0) (place.isExit ? exits : takes).push(place)
      }
    }
    this.prizes.puzzle.budget.spend(2 * reached.length + takes.length)
    return { takes, leaps, exits, bars: met - reached.length }
  }
}
