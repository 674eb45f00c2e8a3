import FlatQueue from 'flatqueue'
import { NO_KEY, type Place } from '../../../map/place'
import type { SearchState } from './search-state'
import type { Prizes } from './prizes'
import { TreeBound } from './tree-bound'

/** A bound from some of the places that must be visited holds for all. A set of them fits a word. */
const MOST_MUSTS = 32

interface Must {
  readonly place: Place
  /** By place: the steps from there to this one, by what can be reached before it. */
  readonly stepsFrom: Float64Array
  /** A bit for each must that has to come earlier, and for each that has to come later. */
  earlier: number
  later: number
}

/** The fewest steps that a win can still take, on a map that counts them. */
export class Tour {
  /** By place, with every door open. Zero where the level has no exit. */
  readonly toExit: Float64Array
  private readonly musts: Must[] = []
  private readonly tree: TreeBound
  private readonly sources: { place: Place; steps: number }[][]

  constructor(private readonly prizes: Prizes) {
    const { map, puzzle } = prizes
    const { places } = map
    this.sources = places.map(() => [])
    for (const place of places) {
      puzzle.budget.spend(place.next.length)
      place.next.forEach(({ id }, way) => this.sources[id].push({ place, steps: place.steps[way] }))
    }
    const exits = places.filter(({ isExit }) => isExit)
    this.toExit = puzzle.hasExit ? this.stepsTo(exits) : new Float64Array(places.length)
    this.choose(
      puzzle.hasExit ? this.neededKeys(exits) : places.filter((place) => prizes.isDue(place)),
    )

    const { musts } = this
    musts.forEach((one, a) =>
      musts.forEach((other, b) => {
        if (a === b || one.stepsFrom[other.place.id] < Infinity) return
        one.later |= 1 << b
        other.earlier |= 1 << a
      }),
    )
    const leg = (from: Must, to: Must) =>
      from.later & to.earlier ? Infinity : to.stepsFrom[from.place.id]
    const between = musts.flatMap((one) =>
      musts.map((other) => Math.min(leg(one, other), leg(other, one))),
    )
    this.tree = new TreeBound(musts.length, Float64Array.from(between), puzzle.budget)
  }

  /** @param enough If finite, more work goes into showing that it is no less than this. */
  stepsLeft(play: SearchState, enough = Infinity): number {
    const { musts, toExit, tree } = this
    const { id } = play.at
    let least = Math.max(toExit[id], play.duesLeft)
    let left = 0
    for (let must = 0; must < musts.length; must++) {
      if (!play.isGone(musts[must].place)) left |= 1 << must
    }
    tree.count = 0
    for (let must = 0; must < musts.length; must++) {
      if (!(left & (1 << must))) continue
      const { place, stepsFrom, earlier, later } = musts[must]
      const [first, last] = [stepsFrom[id], toExit[place.id]]
      tree.add(must, earlier & left ? Infinity : first, later & left ? Infinity : last)
      least = Math.max(least, first + last)
    }
    if (tree.count < 2 || least >= enough) return least
    return Math.max(least, enough < Infinity ? tree.tighten(enough) : tree.bound())
  }

  /** Takes those that lie farthest apart. */
  private choose(candidates: Place[]): void {
    const gaps = candidates.map(() => Infinity)
    while (this.musts.length < Math.min(MOST_MUSTS, candidates.length)) {
      const place = candidates[gaps.reduce((best, gap, at) => (gap > gaps[best] ? at : best), 0)]
      const stepsFrom = this.stepsTo([place], this.reachedWithout(place))
      this.musts.push({ place, stepsFrom, earlier: 0, later: 0 })
      candidates.forEach(({ id }, at) => (gaps[at] = Math.min(gaps[at], stepsFrom[id])))
    }
  }

  private neededKeys(exits: readonly Place[]): Place[] {
    const keys = this.prizes.usable.filter(({ key, isExit }) => key !== NO_KEY && !isExit)
    return keys.slice(0, 2 * MOST_MUSTS).filter((key) => {
      const reached = this.reachedWithout(key)
      return !exits.some((exit) => reached.has(exit))
    })
  }

  /** All that a hero might get to and never step on `shunned`, if no key were used up. */
  private reachedWithout(shunned: Place): Set<Place> {
    const { map, puzzle } = this.prizes
    const held = new Set([NO_KEY, ...puzzle.keys.map((name) => puzzle.locks.numberOf(name))])
    /** By key. */
    const shut = puzzle.locks.names.map((): Place[] => [])
    const reached = new Set([map.placeAt(puzzle.start)!])
    for (const place of reached) {
      if (place === shunned) continue
      puzzle.budget.spend(2 + place.next.length)
      if (!held.has(place.key)) for (const door of shut[place.key]) reached.add(door)
      held.add(place.key)
      for (const other of place.next) {
        if (held.has(other.lock)) reached.add(other)
        else shut[other.lock].push(other)
      }
    }
    return reached
  }

  private stepsTo(ends: readonly Place[], within?: ReadonlySet<Place>): Float64Array {
    const distances = new Float64Array(this.sources.length).fill(Infinity)
    const waiting = new FlatQueue<Place>()
    for (const end of ends) waiting.push(end, (distances[end.id] = 0))
    while (waiting.length > 0) {
      const distance = waiting.peekValue()!
      const { id } = waiting.pop()!
      if (distance > distances[id]) continue
      this.prizes.puzzle.budget.spend(2 + this.sources[id].length)
      for (const { place, steps } of this.sources[id]) {
        if (distance + steps >= distances[place.id] || within?.has(place) === false) continue
        waiting.push(place, (distances[place.id] = distance + steps))
      }
    }
    return distances
  }
}
