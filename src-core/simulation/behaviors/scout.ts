import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { LANDING, PORTAL } from '../state/tiles'

const LAST_SAFE_MARK = 2 ** 30
/** A search that has come this far with a lesser goal asks whether the better ones are shut in. */
const LONG_SEARCH = 64
const MOST_IN_POCKET = 100

/** A level as a hero believes it to be. */
export interface MentalMap {
  /** Where it expects a step to end, or `NOWHERE`. The side does not lead off the level. */
  stepFrom(cell: number, side: number): number
  /** How much it wants to get to a cell: the lower, the more. */
  rankOf(cell: number): number
  canCross(cell: number): boolean
  /** Where steps go a cell at a time: every cell with a lower rank, if it can list them. */
  betterThan?(rank: number): Iterable<number> | null
  /** Likewise: whether it expects no step to end on a cell. */
  isShut?(cell: number): boolean
  /** The rank of a cell that it does not want. */
  readonly nothing: number
  /** No cell has a lower rank. */
  readonly bestHope: number
}

/** Finds the shortest ways, on a hero's own map, to the nearest of the cells that it wants most. */
export class Scout {
  /** A cell's distance plus a base that rises with each search. On the way, it is negated. */
  private readonly marks: Int32Array
  private readonly queue: Int32Array
  /** By place in the queue, four each: where the steps that lead farther out end, or `NOWHERE`. */
  private readonly onward: Int32Array
  private lastMark = 0

  constructor(private readonly state: RunState) {
    this.marks = new Int32Array(state.tiles.length)
    this.queue = new Int32Array(state.tiles.length)
    this.onward = new Int32Array(4 * state.tiles.length)
  }

  /** Fills `way` with the sides that lead on from each of its cells. Says whether there is one. */
  findWay(map: MentalMap, from: number, way: Map<number, number>): boolean {
    const { marks, queue } = this
    if (this.lastMark > LAST_SAFE_MARK) marks.fill((this.lastMark = 0))
    const base = (marks[from] = this.lastMark + 1)
    queue[0] = from
    let best = map.nothing
    let [firstOfLayer, endOfLayer] = [0, 0]
    let [next, queued, mark] = [0, 1, base]
    for (let asked = map.nothing; next < queued && best > map.bestHope;) {
      if (queued > LONG_SEARCH && best < asked && this.areShutIn(map, (asked = best), base)) break
      mark++
      const layerEnd = queued
      for (; next < layerEnd; next++) queued = this.expand(map, next, queued, base, mark)
      for (let at = layerEnd; at < queued; at++) {
        const rank = map.rankOf(queue[at])
        if (rank >= best) continue
        best = rank
        firstOfLayer = layerEnd
        endOfLayer = queued
      }
    }
    this.lastMark = mark
    this.state.effort += 4 * queued

    for (let at = firstOfLayer; at < endOfLayer; at++) {
      if (map.rankOf(queue[at]) === best) marks[queue[at]] *= -1
    }
    this.traceBack(firstOfLayer, way)
    return best < map.nothing
  }

  /** Whether searching back from each cell better than `rank` soon shows that there is no way to it. */
  private areShutIn(map: MentalMap, rank: number, base: number): boolean {
    const { marks, state } = this
    const goals = map.betterThan?.(rank)
    if (!goals) return false
    const pockets = new Set<number>()
    for (const goal of goals) {
      const pocket = [goal]
      for (const cell of pocket) {
        if (
          marks[cell] >= base ||
          state.tiles[cell] & (PORTAL | LANDING) ||
          pocket.length > MOST_IN_POCKET
        )
          return false
        if (map.isShut!(cell) || (cell !== goal && !map.canCross(cell))) continue
        for (let side = 0; side < 4; side++) {
          const neighbor = cell + state.board.offsets[side]
          if (!(this.sidesWithin(cell) & (1 << side)) || pockets.has(neighbor)) continue
          pockets.add(neighbor)
          pocket.push(neighbor)
        }
      }
    }
    return true
  }

  /** Those that do not lead off the level. What is behind them, a hero may not know. */
  private sidesWithin(cell: number): number {
    const { width } = this.state.board.maze
    const x = cell % width
    return (
      +(cell >= width) |
      (+(x > 0) << 1) |
      (+(x < width - 1) << 2) |
      (+(cell + width < this.marks.length) << 3)
    )
  }

  /** Queues the new cells one step on from place `at`, and gives the queue's new length. */
  private expand(map: MentalMap, at: number, queued: number, base: number, mark: number): number {
    const { marks, queue, onward } = this
    const cell = queue[at]
    const sides = at === 0 || map.canCross(cell) ? this.sidesWithin(cell) : 0
    for (let side = 0; side < 4; side++) {
      const to = sides & (1 << side) ? map.stepFrom(cell, side) : NOWHERE
      if (to !== NOWHERE && marks[to] < base) marks[(queue[queued++] = to)] = mark
      onward[4 * at + side] = to !== NOWHERE && marks[to] === mark ? to : NOWHERE
    }
    return queued
  }

  private traceBack(firstOfLayer: number, way: Map<number, number>): void {
    const { marks, queue, onward } = this
    way.clear()
    for (let at = firstOfLayer - 1; at >= 0; at--) {
      let sides = 0
      for (let side = 0; side < 4; side++) {
        const to = onward[4 * at + side]
        if (to !== NOWHERE && marks[to] < 0) sides |= 1 << side
      }
      if (sides === 0) continue
      marks[queue[at]] *= -1
      way.set(queue[at], sides)
    }
  }
}
