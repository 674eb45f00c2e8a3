import type { Place } from '../../../map/place'
import { Layer } from './layer'
import { SearchState, stopsOf, type Trail } from './search-state'
import type { Prizes } from './prizes'
import { Trips, type TripOptions } from './trips'
import { Zone } from './zone'

/** What a search tries to make the most of. */
export interface Goal {
  readonly prizes: Prizes
  /** Whether nothing could beat the best that is known. */
  readonly isSettled: boolean
  /** Readies it for a sweep, each of which may weigh things anew. */
  prepare(sweep: number): Omit<TripOptions, 'ways'>
  /** Whether to stop here, or to have left by this exit, is the best yet. If so it is noted. */
  isRecord(play: SearchState): boolean
  /** False only if nothing that follows can be a record. */
  isPromising(play: SearchState): boolean
  /** Which states to keep when not all can be: the higher the better. `-Infinity` is hopeless. */
  score(play: SearchState): number
}

/** Narrow sweeps are cheap, and each is a new try. Once a wide one gains nothing, on to the proof. */
const widen = (width: number, hasGained: boolean): number =>
  width * (width < 16 ? 2 : hasGained || width < 256 ? 4 : 16)

/**
 * Sweeps through the states of play in the order of their progress, keeping the best few at each,
 * and again with more. A sweep that has had to leave none out is a proof.
 */
export class Beam {
  private readonly blank: SearchState
  private readonly parent: SearchState
  private readonly child: SearchState
  private readonly zone: Zone
  /** By progress, with the score below which each takes no more. */
  private layers: ({ states: Layer; floor: number } | undefined)[] = []
  private width = 1
  private statesHeld = 0
  private skippedAny = false
  private record: Trail | null = null
  private reports = 0
  private nextReport = 0

  /**
   * @param report Hears of better and better plays, as the places at which they stop.
   * @param start A state in mid-play to search from, and not turn 0.
   */
  constructor(
    private readonly goal: Goal,
    private readonly report: (stops: Place[]) => void,
    private readonly start?: SearchState,
  ) {
    ;[this.blank, this.parent, this.child] = [0, 1, 2].map(() => new SearchState(goal.prizes))
    this.zone = new Zone(goal.prizes)
  }

  /** Yields often. Gives whether the best that is known is proven so: false if memory ran out. */
  *run(): Generator<void, boolean> {
    const { goal } = this
    for (let sweep = 0; ; sweep++) {
      const { reports } = this
      const trips = new Trips(goal.prizes, {
        ...goal.prepare(sweep),
        ways: 2 * Math.sqrt(this.width),
      })
      const hadRoom = yield* this.sweep(trips)
      this.layers = []
      this.reportRecord()
      if (goal.isSettled) return true
      if (!hadRoom) return false
      if (!this.skippedAny && !trips.skippedAny) return true
      this.width = widen(this.width, this.reports > reports)
    }
  }

  private *sweep(trips: Trips): Generator<void, boolean> {
    const { goal, parent, child, layers } = this
    const mostStates = goal.prizes.puzzle.bytesForASearch / Layer.bytesOfState(parent)
    this.skippedAny = false
    this.statesHeld = 0
    child.copy(this.start ?? this.blank)
    if (this.start || child.begin()) this.consider(child)
    for (let progress = 0; progress < layers.length; progress++) {
      const states = layers[progress]?.states
      if (!states) continue
      let expanded = 0
      for (const state of states.ranked()) {
        if (goal.isSettled) return true
        if (this.statesHeld > mostStates) return false
        if (!goal.isPromising(states.load(state, parent))) continue
        if (expanded++ === this.width) {
          this.skippedAny = true
          break
        }
        for (const { tolls, steps } of trips.from(parent)) {
          child.copy(parent).steps = steps
          for (const place of stopsOf(tolls)) child.enter(place)
          this.consider(child)
        }
        if (goal.prizes.puzzle.budget.spent >= this.nextReport) this.reportRecord()
        yield
      }
      // The trails of those that were expanded may live on.
      this.statesHeld -= states.size - expanded / 2
      layers[progress] = undefined
    }
    return true
  }

  private consider(play: SearchState): void {
    const { goal } = this
    goal.prizes.puzzle.budget.spend(8 + play.gone.length + (play.keys.length >> 2))
    const hasLeft = play.at.isExit
    if (!hasLeft) this.zone.settle(play)
    if (hasLeft === goal.prizes.puzzle.hasExit && goal.isRecord(play)) this.record = play.trail
    if (hasLeft) return

    const layer = (this.layers[play.progress] ??= {
      states: new Layer(this.blank),
      floor: -Infinity,
    })
    if (!layer.states.isNew(play)) return
    const score = goal.score(play)
    if (score <= layer.floor) return
    this.statesHeld -= layer.states.size
    layer.states.add(play, score)
    if (layer.states.size >= 4 * this.width + 16) this.thin(layer)
    this.statesHeld += layer.states.size
  }

  private thin(layer: { states: Layer; floor: number }): void {
    const { states } = layer
    const play = new SearchState(this.goal.prizes)
    layer.states = new Layer(this.blank)
    for (const state of states.ranked().subarray(0, 2 * this.width)) {
      layer.floor = states.scores[state]
      if (layer.states.isNew(states.load(state, play))) layer.states.add(play, layer.floor)
    }
    this.skippedAny = true
  }

  /** A report costs a replay, so they are spaced out to take a small share of the work. */
  private reportRecord(): void {
    if (!this.record) return
    const { budget } = this.goal.prizes.puzzle
    const before = budget.spent
    this.report(stopsOf(this.record))
    this.record = null
    this.reports++
    this.nextReport = budget.spent + 4 * (budget.spent - before)
  }
}
