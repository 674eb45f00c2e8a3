import type { Bounds, Demand } from '../../../simulation/search/bounds'
import { relaxedDistances, TOO_FAR } from '../../../simulation/search/relaxed-ways'
import type { Board } from '../../../simulation/state/board'
import { GONE } from '../../../simulation/state/monsters'
import type { BoardPiece } from '../../../simulation/state/piece'
import type { RunState } from '../../../simulation/state/run-state'
import { FIXTURE, REMOVABLE } from '../../../simulation/state/tiles'
import type { Budget } from '../../budget'

// What things are reckoned to be worth, in turns.
const PUSH = 4
const DEED = 6
const ALL_HEALTH = 12
const FARTHEST_SPOT = 10
/** Cells times stops, at four bytes each. */
const MOST_ENTRIES = 2 ** 22

/** A cell that a like level's play empties, with the steps to it and those from it to the end. */
interface Stop {
  readonly cell: number
  readonly distances: Int32Array
  readonly rest: number
}

/** A guess at how far a state is from a win. It only orders a search, so it may be wrong. */
export class Guide {
  private readonly stops: Stop[] = []
  private readonly senders: BoardPiece[]
  private readonly isTaken: Uint8Array

  /** @param itinerary The cells that a like level's play empties, in order. */
  constructor(
    private readonly board: Board,
    readonly bounds: Bounds,
    budget: Budget,
    itinerary: readonly number[] = [],
  ) {
    this.senders = board.wiring.wires.flatMap(({ senders }) => senders).slice(0, 64)
    this.isTaken = new Uint8Array(board.blocks.length)
    const cells =
      itinerary.length * board.tiles.length > MOST_ENTRIES ? [] : [...itinerary].reverse()
    for (const cell of cells) {
      budget.spend(2 * board.tiles.length)
      const [next] = this.stops
      const rest = next ? next.rest + next.distances[cell] : (bounds.toExit?.[cell] ?? 0)
      this.stops.unshift({ cell, distances: relaxedDistances(board, [cell]), rest })
    }
  }

  guess(state: RunState, hero: number): number {
    const cell = state.cells[hero]
    const loss = 1 - state.health[hero] / (this.board.heroes[hero].health + 1)
    return (
      ALL_HEALTH * loss +
      this.forBlocks(state, hero) +
      (this.stops.length > 0 ? this.byStops(state, cell) : this.byDeeds(state, cell))
    )
  }

  private byStops({ tiles }: RunState, cell: number): number {
    for (const stop of this.stops)
      if (tiles[stop.cell] & REMOVABLE) return stop.distances[cell] + stop.rest
    return this.bounds.toExit?.[cell] ?? 0
  }

  private byDeeds(state: RunState, cell: number): number {
    const { itemsLeft, doorsLeft, pilesLeft, monstersLeft } = state.removals
    const { toExit } = this.bounds
    let deeds = itemsLeft + doorsLeft + (toExit ? 0 : pilesLeft + monstersLeft)
    for (const sender of this.senders) if (!sender.play.isOn!(state, sender)) deeds++
    return DEED * deeds + (toExit ? toExit[cell] / (this.bounds.demands.length > 0 ? 4 : 1) : 0)
  }

  private forBlocks(state: RunState, hero: number): number {
    const { bounds } = this
    if (bounds.spots.size === 0) return 0
    let pushes = 0
    for (const demand of bounds.demands) {
      if (bounds.applies(demand, state, hero)) pushes += this.matchedPushes(demand, state)
    }
    if (pushes > 0) return PUSH * pushes + this.toLooseBlock(state, state.cells[hero])
    for (const spot of bounds.spots.keys()) {
      if (state.tiles[spot.cell] & FIXTURE)
        pushes += Math.min(FARTHEST_SPOT, bounds.pushesTo(spot, state))
    }
    return pushes
  }

  /** Each plate keeps its block, or takes the nearest that is left. */
  private matchedPushes({ plates }: Demand, state: RunState): number {
    const { cells, on } = state.blocks
    const isTaken = this.isTaken.fill(0)
    let sum = 0
    for (const { cell } of plates) if (state.hasBlock(cell)) isTaken[on[cell]] = 1
    for (const plate of plates) {
      if (state.hasBlock(plate.cell)) continue
      const pushes = this.bounds.spots.get(plate)!
      let [nearest, least] = [-1, TOO_FAR]
      for (let block = 0; block < cells.length; block++) {
        if (isTaken[block] || cells[block] === GONE || pushes[cells[block]] >= least) continue
        ;[nearest, least] = [block, pushes[cells[block]]]
      }
      if (nearest >= 0) isTaken[nearest] = 1
      sum += nearest >= 0 ? least : 2 * FARTHEST_SPOT
    }
    return sum
  }

  private toLooseBlock({ blocks, tiles }: RunState, from: number): number {
    const { width } = this.board.maze
    let least = width
    for (const cell of blocks.cells) {
      if (cell === GONE || tiles[cell] & FIXTURE) continue
      least = Math.min(
        least,
        Math.abs((cell % width) - (from % width)) +
          Math.abs(((cell / width) | 0) - ((from / width) | 0)),
      )
    }
    return least / 2
  }
}
