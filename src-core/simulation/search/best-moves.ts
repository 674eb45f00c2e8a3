import { InputError } from '../../input-error'
import type { Work } from '../../work'
import type { RunState } from '../state/run-state'
import { Bounds } from './bounds'
import { Chances, NO_WAY } from './chances'
import { LoneRun } from './lone-run'
import { Moves, sideIn, type Meter } from './moves'
import { TOO_FAR } from './relaxed-ways'
import { ROOT, StateGraph } from './state-graph'
import { NONE, type StateTable } from './state-table'

const MOST_STATES = 2_000_000
/** Found and not yet explored. Few levels that get past it stay within the states, and it shows far sooner. */
const MOST_WAITING = 50_000
const MOST_BYTES = 600 * 2 ** 20
/** Some ten seconds. It is work and not time, so that a level is too large on every machine or none. */
const MOST_WORK = 400_000_000
/** Two moves whose chances or turns differ by less are as good. */
const TOLERANCE = 1e-9

function tooLarge(): never {
  throw new InputError(
    `the level is too large for the expert, who weighs every state that a player can get into`,
  )
}

/** How many threads may each work out a table that takes `bytes`, and keep within what one may take. */
export const threadsWithRoomFor = (bytes: number): number =>
  Math.max(1, Math.floor(MOST_BYTES / 2 / bytes))

/** For each state that a hero can get into alone: the moves that give the best odds in the fewest turns. */
export class BestMoves {
  /** @param sides By state: a bit for each such side, and for `WAIT`. */
  private constructor(
    private readonly run: LoneRun,
    private readonly bounds: Bounds,
    private readonly table: StateTable,
    private readonly sides: Uint8Array,
    /** What it took to work out. */
    readonly bytes: number,
  ) {}

  /** Throws an InputError if there are too many. */
  static *from(from: RunState, hero: number): Work<BestMoves> {
    const { board } = from
    const options = { hero, from, luck: { rolls: 'every', steps: 'every' } } as const
    let spent = 0
    const meter: Meter = { spend: (work) => (spent += work) > MOST_WORK && tooLarge() }
    if (board.tiles.length > 4 * MOST_STATES || !LoneRun.fits(board, options)) tooLarge()
    const run = new LoneRun(board, options)
    const bounds = new Bounds(board, meter)
    const moves = new Moves(run, 'none', meter)
    const graph = new StateGraph(moves, {
      isHopeless: () => bounds.turnsLeft(run.state, hero) >= TOO_FAR,
    })
    for (let explored = 100; !graph.explore(100); explored += 100) {
      if (graph.size - explored > MOST_WAITING) tooLarge()
      if (graph.size > MOST_STATES || graph.bytes > MOST_BYTES || moves.hasSkipped) tooLarge()
      yield
    }
    if (moves.hasSkipped) tooLarge()
    const sides = yield* bestSides(graph, meter)
    // The runs that ask it are held to no limit.
    spent = -Infinity
    return new BestMoves(run, bounds, graph.table, sides, graph.bytes)
  }

  /** None if the level is lost, and undefined for a state that the hero could not have got into alone. */
  sidesIn(state: RunState): number | undefined {
    if (this.bounds.turnsLeft(state, this.run.hero) >= TOO_FAR) return 0
    this.run.packer.packRun(state)
    const known = this.table.find(this.run.packer.packed)
    return known === NONE ? undefined : this.sides[known]
  }
}

function* bestSides(graph: StateGraph, meter: Meter): Work<Uint8Array> {
  const { size, actionCount, sources, firstActions, lastActions, movesMade } = graph
  const solver = new Chances(graph, meter)
  const { chances } = yield* solver.best(false)
  const barred = new Uint8Array(actionCount)
  for (let action = 0; action < actionCount; action++) {
    barred[action] = Number(
      solver.meanOf(action, chances) < chances[sources[action]] * (1 - TOLERANCE),
    )
  }

  // The turns that a win takes, times its chance. Without chance, the first guess is right.
  const { order, distances } = solver.waysToWin(false, barred)
  const turns = Float64Array.from(distances, (far, state) =>
    far === NO_WAY ? 0 : far * chances[state],
  )
  const turnsBy = (action: number) =>
    barred[action] ? Infinity : chances[sources[action]] + solver.meanOf(action, turns)
  for (let change = Infinity; change > TOLERANCE / 1000; meter.spend(actionCount)) {
    yield
    change = 0
    for (const state of order.subarray(1)) {
      let least = Infinity
      for (let action = firstActions[state]; action < lastActions[state]; action++)
        least = Math.min(least, turnsBy(action))
      change = Math.max(change, Math.abs(least / turns[state] - 1))
      turns[state] = least
    }
  }

  const sides = new Uint8Array(size)
  for (let action = lastActions[ROOT]; action < actionCount; action++) {
    const state = sources[action]
    const isBest = turns[state] > 0 && turnsBy(action) <= turns[state] * (1 + TOLERANCE)
    if (isBest) sides[state] |= 1 << sideIn(movesMade[action])
  }
  return sides
}
