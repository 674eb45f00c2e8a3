import { arriveAt, type Arrival } from '../../game/arrival'
import type { Carried } from '../../game/game'
import type { Level } from '../../level/level'
import { atOnce } from '../../work'
import type { Budget } from '../budget'
import type { Win } from '../solver/method'
import { SOLVER_SEED } from '../solver/replay'
import { solve } from '../solver/solve'
import { atBest } from '../solver/variants'
import { findWin } from '../solver/verdict'
import {
  arrivalOf,
  bestOf,
  isAsGood,
  leastAfter,
  mostAfter,
  nameOf,
  type Concerns,
} from './arrivals'
import { changesNothing, departureBy, findDepartures, type Departure } from './departures'

/** One way to arrive at a level. */
export interface Entry {
  /** Null where the level's own values hold. */
  readonly arrival: Arrival | null
  /** The level as it then begins. */
  readonly level: Level
  /** The entry and the win by which it was first come to. */
  readonly from: { readonly entry: Entry; readonly win: Win } | null
  /** With the best rolls: null if there is none, and undefined if that is not known. */
  win?: Win | null
  /** Where its wins lead, and whether that is all of them. */
  readonly next: Set<Entry>
  hasAllNext: boolean
}

/** Of arrivals, those that are compared with each other to find the best and the worst. */
const MOST_RANKED = 300
const THRIFT = 20
const WORK_TO_SAMPLE = 3_000_000

/** A level of a game, with the ways in which a hero can arrive there. */
export class Stage {
  private readonly byName = new Map<string, Entry>()
  /** Whether `entries` are all that there are. */
  isComplete = true
  /** No arrival has more, or less. Null for the first level. */
  most: Arrival | null = null
  least: Arrival | null = null

  /** @param level With only its first hero. */
  constructor(
    readonly level: Level,
    readonly carry: readonly Carried[],
    readonly concerns: Concerns,
  ) {}

  get entries(): Entry[] {
    return [...this.byName.values()]
  }

  /** Where arrivals are missing, trying the rest proves nothing of all, and gets a small share of the budget. */
  get thrift(): number {
    return this.isComplete ? 1 : THRIFT
  }

  levelFor(arrival: Arrival | null): Level {
    return arriveAt(this.level, this.carry, arrival)
  }

  enter(arrival: Arrival | null, from: Entry['from']): Entry {
    const level = this.levelFor(arrival)
    const name = level.heroes.length > 0 ? nameOf(arrivalOf(level), this.concerns) : ''
    if (!this.byName.has(name))
      this.byName.set(name, { arrival, level, from, next: new Set(), hasAllNext: false })
    return this.byName.get(name)!
  }

  /** The best arrivals, then the worst, and then the rest. */
  ranked(): { best: Entry[]; all: Entry[] } {
    const { entries, concerns } = this
    const values = new Map(
      entries.map((entry) => [entry, entry.level.heroes[0] && arrivalOf(entry.level)]),
    )
    const beats = (one: Entry, other: Entry) =>
      one !== other && isAsGood(values.get(one)!, values.get(other)!, concerns)
    const extremes = (isPast: typeof beats) =>
      entries.reduce<Entry[]>(
        (kept, entry) =>
          kept.length > MOST_RANKED || !kept.some((other) => isPast(other, entry))
            ? [
                ...(kept.length > MOST_RANKED
                  ? kept
                  : kept.filter((other) => !isPast(entry, other))),
                entry,
              ]
            : kept,
        [],
      )
    const best = extremes(beats)
    return {
      best,
      all: [...new Set([...best, ...extremes((one, other) => beats(other, one)), ...entries])],
    }
  }

  /** Whether the level can be won from an arrival that may be only a bound. */
  isWonWith(arrival: Arrival | null, budget: Budget): boolean | undefined {
    const win = budget.attempt(() => atOnce(findWin(atBest(this.levelFor(arrival)), budget)))
    return win === undefined ? undefined : win !== null
  }

  /** Gives `next` what the wins of these entries lead to: the first few for each, and then all. */
  passOn(entries: readonly Entry[], next: Stage, budget: Budget): void {
    const won = entries.filter(({ win }) => win)
    const leave =
      (entry: Entry) =>
      ({ win, arrival }: Departure) =>
        entry.next.add(next.enter(arrival, { entry, win }))
    for (const entry of won) {
      leave(entry)(departureBy(atBest(entry.level), entry.win!, budget))
      entry.hasAllNext = changesNothing(entry.level, next.concerns)
    }
    for (const [place, entry] of won.filter(({ hasAllNext }) => !hasAllNext).entries()) {
      const level = atBest(entry.level)
      entry.hasAllNext =
        budget.attempt(() => findDepartures(level, next.concerns, budget, leave(entry))) ?? false
      if (entry.hasAllNext || place > 0 || budget.isLate) continue
      // A level too large to be played every way still has its best plays.
      const { exit, haul } = solve(level, { work: WORK_TO_SAMPLE, questions: ['exit', 'haul'] })
      for (const { script } of exit && haul ? [exit, haul] : [])
        leave(entry)(departureBy(level, { script, seed: SOLVER_SEED }, budget))
    }
    next.isComplete =
      this.isComplete && entries.every(({ win, hasAllNext }) => win === null || hasAllNext)
    const arrivals = next.entries.map(({ arrival }) => arrival!)
    next.most = next.isComplete ? bestOf(arrivals) : mostAfter(this.levelFor(this.most))
    next.least = leastAfter(this.levelFor(this.least))
    if (next.concerns.parts.length === 0) next.isComplete = true
  }
}
