import { arriveAt, type Arrival } from '../../game/arrival'
import type { Carried } from '../../game/game'
import type { Level } from '../../level/level'
import type { Budget } from '../budget'
import type { Win } from '../solver/method'
import { SOLVER_SEED } from '../solver/replay'
import { solve } from '../solver/solve'
import { atBest } from '../solver/variants'
import { startOf, bestOf, isAsGood, leastAfter, mostAfter, nameOf, type Concerns } from './arrivals'
import { changesNothing, departureBy, findDepartures, type Departure } from './departures'

/** One way to arrive at a level. */
export interface Entry {
  /** Null where the level's own values hold. */
  readonly arrival: Arrival | null
  /** The level as it then begins. */
  readonly level: Level
  /** The name of the first of `Arrivals` that begins it so. */
  readonly name: string | null
  /** With the best rolls: null if there is none, and undefined if that is not known. */
  win?: Win | null
  /** The names of what its wins leave, and whether that is all of them. */
  readonly next: Set<string>
  hasAllNext: boolean
}

/** What one level passes on to the next. */
export interface Arrivals {
  /** In the order of their names, so that it does not matter how they were come to. */
  readonly named: readonly (readonly [name: string, arrival: Arrival])[]
  /** Whether they are all that there are. */
  readonly isComplete: boolean
  /** No arrival has more, or less. */
  readonly most: Arrival | null
  readonly least: Arrival | null
}

/** For the first level, and one that nobody gets to. */
export const NO_ARRIVALS: Arrivals = { named: [], isComplete: true, most: null, least: null }

/** Of arrivals, those that are compared with each other to find the best and the worst. */
const MOST_RANKED = 300
const THRIFT = 20
const WORK_TO_SAMPLE = 3_000_000

/** A level of a game, with the ways in which a hero can arrive there. It knows no other stage. */
export class GameStage {
  readonly entries: readonly Entry[]
  /** By the names of `arrivals`, several of which may come to the same within this level's ranges. */
  readonly entryOf = new Map<string, Entry>()
  /** By name: the first win that was found to leave the hero so. */
  readonly departures = new Map<string, Departure & { readonly entry: Entry }>()

  /**
   * @param level With only its first hero.
   * @param concerns Those of this level and the `later` ones together.
   */
  constructor(
    readonly level: Level,
    readonly carry: readonly Carried[],
    readonly concerns: Concerns,
    readonly later: Concerns,
    readonly arrivals: Arrivals,
  ) {
    const byStart = new Map<string, Entry>()
    for (const [name, arrival] of arrivals.named.length > 0 ? arrivals.named : [[null, null]]) {
      const level = this.levelFor(arrival)
      const start = level.heroes.length > 0 ? nameOf(startOf(level), concerns) : ''
      if (!byStart.has(start))
        byStart.set(start, { arrival, level, name, next: new Set(), hasAllNext: false })
      if (name !== null) this.entryOf.set(name, byStart.get(start)!)
    }
    this.entries = [...byStart.values()]
  }

  /** Where arrivals are missing, trying the rest proves nothing of all, and gets a small share of the budget. */
  get thrift(): number {
    return this.arrivals.isComplete ? 1 : THRIFT
  }

  levelFor(arrival: Arrival | null): Level {
    return arriveAt(this.level, this.carry, arrival)
  }

  /** The best arrivals, then the worst, and then the rest. */
  ranked(): { best: Entry[]; all: Entry[] } {
    const { entries, concerns } = this
    const values = new Map(
      entries.map((entry) => [entry, entry.level.heroes[0] && startOf(entry.level)]),
    )
    const beats = (one: Entry, other: Entry) =>
      one !== other && isAsGood(values.get(one)!, values.get(other)!, concerns)
    function extremes(isPast: typeof beats): Entry[] {
      let kept: Entry[] = []
      for (const entry of entries) {
        if (kept.length > MOST_RANKED) kept.push(entry)
        else if (!kept.some((other) => isPast(other, entry)))
          kept = [...kept.filter((other) => !isPast(entry, other)), entry]
      }
      return kept
    }
    const best = extremes(beats)
    return {
      best,
      all: [...new Set([...best, ...extremes((one, other) => beats(other, one)), ...entries])],
    }
  }

  /** What the wins of these entries leave the hero with. */
  passOn(entries: readonly Entry[], budget: Budget): Arrivals {
    const { departures, later, arrivals } = this
    const won = entries.filter(({ win }) => win)
    for (const [place, entry] of won.entries()) this.leave(entry, place === 0, budget)
    const isComplete =
      arrivals.isComplete && entries.every(({ win, hasAllNext }) => win === null || hasAllNext)
    const named = [...departures.keys()]
      .sort()
      .map((name) => [name, departures.get(name)!.arrival] as const)
    return {
      named,
      isComplete: isComplete || later.parts.length === 0,
      most: isComplete
        ? bestOf(named.map(([, arrival]) => arrival))
        : mostAfter(this.levelFor(arrivals.most)),
      least: leastAfter(this.levelFor(arrivals.least)),
    }
  }

  private leave(entry: Entry, isBest: boolean, budget: Budget): void {
    const { departures, later } = this
    const level = atBest(entry.level)
    const leaveBy = (win: Win) => {
      const departure = departureBy(level, win, budget)
      const name = nameOf(departure.arrival, later)
      if (!departures.has(name)) departures.set(name, { ...departure, entry })
      entry.next.add(name)
    }
    const isKnown = (name: string) => departures.has(name) && !!entry.next.add(name)
    if (changesNothing(entry.level, later)) {
      entry.hasAllNext = true
      if (!isKnown(nameOf(startOf(level), later))) leaveBy(entry.win!)
      return
    }
    entry.hasAllNext =
      budget.attempt(() => findDepartures(level, later, budget, { isKnown, leaveBy })) ?? false
    if (entry.hasAllNext) return
    leaveBy(entry.win!)
    if (!isBest || budget.isLate) return
    // A level too large to be played every way still has its best plays.
    const { exit, haul } = solve(level, { work: WORK_TO_SAMPLE, questions: ['exit', 'haul'] })
    for (const { script } of exit && haul ? [exit, haul] : [])
      leaveBy({ script, seed: SOLVER_SEED })
  }
}
