import type { Work } from '../../work'
import { WON } from './lone-run'
import type { Meter } from './moves'
import type { StateGraph } from './state-graph'

export const NO_WAY = -1
/** A sweep that raises no chance by more than this has settled. */
const SETTLED = 1e-15
const STATES_BETWEEN_PAUSES = 4096

/** The states that can lead to a win, the nearest first, and how many moves away each is. */
export interface Ways {
  readonly order: Int32Array
  readonly distances: Int32Array
}

/** Works back from the wins of a graph, as far as it has been explored. */
export class Chances {
  /** By state: the actions that can lead to it are those of `inbound` from here to the next's. */
  private readonly firstInbound: Int32Array
  private readonly inbound: Int32Array

  constructor(
    private readonly graph: StateGraph,
    private readonly meter: Meter,
  ) {
    const { size, actionCount, firstOutcomes, targets } = graph
    const outcomes = firstOutcomes[actionCount]
    meter.spend(size + outcomes)
    const ends = (this.firstInbound = new Int32Array(size + 1))
    this.inbound = new Int32Array(outcomes)
    for (let outcome = 0; outcome < outcomes; outcome++) ends[targets[outcome]]++
    for (let state = 1; state <= size; state++) ends[state] += ends[state - 1]
    for (let action = 0; action < actionCount; action++) {
      for (let outcome = firstOutcomes[action]; outcome < firstOutcomes[action + 1]; outcome++) {
        this.inbound[--ends[targets[outcome]]] = action
      }
    }
  }

  /** @param isHopeful Whether an unexplored state counts as a win. @param barred 1 for actions to leave out. */
  waysToWin(isHopeful: boolean, barred?: Uint8Array): Ways {
    const { graph, firstInbound, inbound } = this
    const { size, sources } = graph
    this.meter.spend(size + inbound.length)
    const distances = new Int32Array(size).fill(NO_WAY)
    const order = new Int32Array(size)
    let count = 0
    for (let state = 0; state < size; state++) {
      if (state === WON || (isHopeful && !graph.isExplored(state)))
        distances[(order[count++] = state)] = 0
    }
    for (let next = 0; next < count; next++) {
      const state = order[next]
      for (let at = firstInbound[state]; at < firstInbound[state + 1]; at++) {
        const source = sources[inbound[at]]
        if (distances[source] !== NO_WAY || barred?.[inbound[at]]) continue
        distances[(order[count++] = source)] = distances[state] + 1
      }
    }
    return { order: order.subarray(0, count), distances }
  }

  /** By state, a perfect player's chance, from below. Just the sure ones are 1. */
  *best(
    isHopeful: boolean,
    sweeps = Infinity,
  ): Work<{ chances: Float64Array; unsure: Int32Array }> {
    const ways = this.waysToWin(isHopeful)
    const chances = new Float64Array(this.graph.size)
    for (const state of (yield* this.sureWays(ways, isHopeful)).order) chances[state] = 1
    const unsure = ways.order.filter((state) => chances[state] < 1)
    yield* this.raise(chances, unsure, 1 - Number.EPSILON, sweeps)
    return { chances, unsure }
  }

  /** Chances that no move can better are no less than the true ones, so this gives them from above: null if they have not settled. */
  *atMost(sweeps: number): Work<Float64Array | null> {
    const { chances, unsure } = yield* this.best(true, sweeps)
    for (const state of unsure) chances[state] = Math.min(1, chances[state] + 1e-10)
    return (yield* this.raise(chances, unsure, 1, sweeps)) ? chances : null
  }

  /** The mean of `values` over an action's outcomes. */
  meanOf(action: number, values: Float64Array): number {
    const { firstOutcomes, targets, chances } = this.graph
    let mean = 0
    for (let outcome = firstOutcomes[action]; outcome < firstOutcomes[action + 1]; outcome++) {
      mean += chances[outcome] * values[targets[outcome]]
    }
    return mean
  }

  /** Those by moves that can never leave such ways. */
  private *sureWays(ways: Ways, isHopeful: boolean): Work<Ways> {
    const { graph, firstInbound, inbound } = this
    const barred = new Uint8Array(graph.actionCount)
    for (let before = Infinity; ways.order.length < before; yield) {
      before = ways.order.length
      for (let state = 0; state < graph.size; state++) {
        if (ways.distances[state] !== NO_WAY) continue
        for (let at = firstInbound[state]; at < firstInbound[state + 1]; at++)
          barred[inbound[at]] = 1
      }
      ways = this.waysToWin(isHopeful, barred)
    }
    return ways
  }

  private *raise(
    chances: Float64Array,
    states: Int32Array,
    most: number,
    sweeps: number,
  ): Work<boolean> {
    for (let rise = Infinity; rise > SETTLED;) {
      if (sweeps-- === 0) return false
      rise = 0
      for (let start = 0; start < states.length; start += STATES_BETWEEN_PAUSES) {
        const some = states.subarray(start, start + STATES_BETWEEN_PAUSES)
        rise = Math.max(rise, this.sweep(chances, some, most))
        yield
      }
    }
    return true
  }

  private sweep(chances: Float64Array, states: Int32Array, most: number): number {
    const { firstActions, lastActions, firstOutcomes } = this.graph
    let [rise, work] = [0, 1]
    for (const state of states) {
      const before = chances[state]
      for (let action = firstActions[state]; action < lastActions[state]; action++) {
        chances[state] = Math.min(most, Math.max(chances[state], this.meanOf(action, chances)))
      }
      rise = Math.max(rise, chances[state] - before)
      work += firstOutcomes[lastActions[state]] - firstOutcomes[firstActions[state]]
    }
    this.meter.spend(work >> 2)
    return rise
  }
}
