import type { Work } from '../../../work'
import FlatQueue from 'flatqueue'
import { strongComponents } from '../../map/components'
import { NO_KEY, type Place } from '../../map/place'
import { leadingTo } from '../../map/room-map'
import { Layer } from './layer'
import { Pack, stopsOf } from './pack'
import type { Stock } from './stock'
import { Zone } from './zone'

/**
 * Plays badly on purpose, in a level of locks only. If any play is lost, then so is one that goes
 * on until there is nothing more to open or take, and such a dead end is plain to see.
 */
export class DeadEndSearch {
  /** By place: those of its `next` from which it may not be possible to come back. */
  private readonly oneWays: Place[][]
  /** By place: 1 if such a step can lie ahead, so that a key can be left behind. */
  private readonly mayStrand: Uint8Array
  private readonly zone: Zone
  private readonly seen: Layer
  private readonly trial: Pack
  private readonly waiting = new FlatQueue<number>()
  private readonly seenIn: Float64Array
  private survey = 0

  constructor(private readonly stock: Stock) {
    const { places } = stock.map
    const components = strongComponents(
      places.map(({ next, door }) => (door ? [] : next.map(({ id }) => id))),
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
    stock.puzzle.budget.spend(20 * places.length)
    this.zone = new Zone(stock, (pack, { id, lock }) =>
      lock === NO_KEY ? !this.mayStrand[id] : pack.hasKeysForAll(lock),
    )
    this.trial = new Pack(stock)
    this.seen = new Layer(new Pack(stock))
    this.seenIn = new Float64Array(places.length)
  }

  /** The stops of a play into a dead end: null if there is none, undefined if memory ran out. */
  *run(): Work<Place[] | null | undefined> {
    const [parent, child] = [new Pack(this.stock), new Pack(this.stock)]
    if (child.begin() && !child.at.isExit) this.add(child)
    while (this.waiting.length > 0) {
      if (this.seen.size * Layer.bytesOfState(parent) > this.stock.puzzle.bytesForASearch)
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
  private unalike(pack: Pack, takes: Place[], bars: number): Place[] {
    if (this.mayStrand[pack.at.id] || takes.length < 2) return takes
    const wasted = new Set<number>()
    return takes.filter((place) => {
      if (!this.stock.spendsKey(place)) return true
      this.trial.copy(pack).enter(place)
      const opensNothing = this.look(this.trial).bars === bars - 1
      return !opensNothing || (!wasted.has(place.lock) && wasted.add(place.lock))
    })
  }

  /** Those with the fewest keys in hand are tried first, and of those the farthest along. */
  private add(pack: Pack): void {
    this.zone.settle(pack)
    this.stock.puzzle.budget.spend(8 + pack.gone.length + pack.keys.length)
    if (!this.seen.isNew(pack)) return
    const { isContested } = this.stock.puzzle.locks
    const keys = pack.keys.reduce((sum, count, key) => sum + (isContested[key] ? count : 0), 0)
    this.waiting.push(this.seen.add(pack, 0), keys - this.seen.size / 2 ** 24)
  }

  /**
   * What can be done next: keys and doors to take, steps that may not be undone, and exits. `bars`
   * counts all that stops a free walk, shut doors included.
   */
  private look(pack: Pack): Record<'takes' | 'leaps' | 'exits', Place[]> & { bars: number } {
    const { seenIn } = this
    const survey = ++this.survey
    const [takes, leaps, exits, reached]: Place[][] = [[], [], [], [pack.at]]
    let met = 1
    seenIn[pack.at.id] = survey
    for (const { id, next } of reached) {
      for (const place of this.oneWays[id]) if (pack.isFree(place)) leaps.push(place)
      for (const place of next) {
        if (seenIn[place.id] === survey) continue
        seenIn[place.id] = survey
        met++
        if (pack.isFree(place)) reached.push(place)
        else if (place.lock !== NO_KEY && pack.keys[place.lock] === 0) continue
        else (place.isExit ? exits : takes).push(place)
      }
    }
    this.stock.puzzle.budget.spend(2 * reached.length + takes.length)
    return { takes, leaps, exits, bars: met - reached.length }
  }
}
