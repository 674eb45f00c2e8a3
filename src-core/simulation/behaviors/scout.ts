import { opposite } from '../../topology/cells'
import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { FIXTURE, FIXTURES, LANDING, PORTAL, SIDES } from '../state/tiles'
import type { Cells } from './cells'
import type { Way } from './way'

const LAST_SAFE_MARK = 2 ** 29
const NO_END = 2 ** 30 - 1
/** A search that has come this far with a lesser goal asks whether the better ones are shut in. */
const LONG_SEARCH = 96
const MOST_IN_POCKET = 100
/** A fixture is on the cell or beside it, so that the rules must be asked about its steps. */
const RULED = SIDES + 1
const GOAL = SIDES + 1

/** A level as a hero believes it to be. */
export interface MentalMap {
  /** Where it expects a step to end, or `NOWHERE`. The side does not lead off the level. */
  stepFrom(cell: number, side: number): number
  /** False only for a cell that it can enter and cross, and does not want. Keep it quick. */
  isNotable(cell: number): boolean
  /** Whether no step of its own will end on a cell, from any side. */
  shuns(cell: number): boolean
  /** How much it wants to get to a cell: the lower, the more. */
  rankOf(cell: number): number
  canCross(cell: number): boolean
  /** Has every cell with a lower rank, if it can list them. */
  betterThan?(rank: number): Cells | null
  /** The rank of a cell that it has never seen. */
  readonly unknown?: number
  /** The rank of a cell that it does not want. */
  readonly nothing: number
  /** No cell in reach has a lower rank. */
  readonly bestHope: number
}

/** Queues a cell if it is new. It has no branch, since among walls none can be predicted. */
function reach(
  marks: Int32Array,
  queue: Int32Array,
  queued: number,
  cell: number,
  base: number,
  mark: number,
): number {
  const before = marks[cell]
  const allOnesIfNew = (before - base) >> 31
  marks[cell] = before ^ ((before ^ mark) & allOnesIfNew)
  queue[queued] = cell
  return (queued - allOnesIfNew) | 0
}

/** Finds the shortest ways, on a hero's own map, to the nearest of the cells that it wants most. */
export class Scout {
  /** By cell: its open sides, and `RULED`. */
  private readonly ground: Uint8Array
  /**
   * By cell: twice its distance, plus a base that rises with each search. It is odd unless the
   * search went on from there by plain steps.
   */
  private readonly marks: Int32Array
  private readonly queue: Int32Array
  /** The steps farther out from cells that are `RULED`: the cell, the side and the end of each. */
  private readonly ruledSteps: number[] = []
  private ruledLength = 0
  /** The goals, and then the cells on the way back from them. */
  private readonly trail: Int32Array
  /** By cell, while a way is traced or a pocket is filled: `GOAL`, or the sides that lead on. */
  private readonly leads: Uint8Array
  private readonly pocket: number[] = []
  private lastMark = 0

  constructor(private readonly state: RunState) {
    const { tiles, fixtures, offsets } = state.board
    this.marks = new Int32Array(tiles.length)
    this.queue = new Int32Array(tiles.length + 1)
    this.trail = new Int32Array(tiles.length + 1)
    this.leads = new Uint8Array(tiles.length)
    const ground = (this.ground = new Uint8Array(tiles.length))
    for (let cell = 0; cell < tiles.length; cell++) ground[cell] = tiles[cell] & SIDES
    for (const { cell } of fixtures) {
      ground[cell] |= RULED
      for (let side = 0; side < 4; side++) {
        if (ground[cell] & (1 << side)) ground[cell + offsets[side]] |= RULED
      }
    }
  }

  /** Leaves `way` empty if there is none. */
  findWay(map: MentalMap, from: number, way: Way): void {
    const { marks, queue, trail, ground } = this
    const { width } = this.state.board.maze
    const { nothing, bestHope, unknown = -1 } = map
    const { unknowns } = way
    if (this.lastMark > LAST_SAFE_MARK) marks.fill((this.lastMark = 0))
    const base = (marks[from] = this.lastMark + 2)
    queue[0] = from
    way.clear()
    this.ruledLength = 0
    let queued = 1
    let best = nothing
    let goals = 0
    let goalMark = 0
    /** It ends with the cells of this mark, and asks about the better goals at this place in the queue. */
    let lastMark = NO_END
    let askAt = NO_END
    for (let next = 0; next < queued; next++) {
      if (next === askAt && this.areShutIn(map, best, base, way)) lastMark = goalMark
      const cell = queue[next]
      const mark = marks[cell]
      if (mark > lastMark) break
      if (next > 0 && map.isNotable(cell)) {
        const isShunned = map.shuns(cell)
        const rank = isShunned ? nothing : map.rankOf(cell)
        if (rank < best) {
          best = rank
          goalMark = mark
          goals = 0
          if (best <= bestHope) lastMark = mark
          askAt = best <= bestHope ? NO_END : Math.max(LONG_SEARCH, next + 1)
        }
        if (rank === best && mark === goalMark) trail[goals++] = cell
        if (rank === unknown) unknowns.add(cell)
        if (isShunned || !map.canCross(cell)) {
          marks[cell]++
          continue
        }
      }
      if (mark === lastMark) continue
      const sides = ground[cell]
      const onward = mark + 2
      if (sides & RULED) {
        queued = this.expandByRules(map, cell, queued, base, onward)
        continue
      }
      // Through a closed side, the neighbor is the cell itself.
      const up = (cell - (width & ((sides << 31) >> 31))) | 0
      const down = (cell + (width & ((sides << 28) >> 31))) | 0
      queued = reach(marks, queue, queued, up, base, onward)
      queued = reach(marks, queue, queued, (cell - ((sides >> 1) & 1)) | 0, base, onward)
      queued = reach(marks, queue, queued, (cell + ((sides >> 2) & 1)) | 0, base, onward)
      queued = reach(marks, queue, queued, down, base, onward)
    }
    this.lastMark = marks[queue[queued - 1]] & ~1
    this.state.effort += 2 * queued
    way.rank = best
    while (unknowns.length > 0 && marks[unknowns.cells[unknowns.length - 1]] > goalMark + 1) {
      unknowns.length--
    }
    this.traceBack(goals, goalMark, base, way)
  }

  private expandByRules(map: MentalMap, cell: number, queued: number, base: number, mark: number) {
    const { marks, queue, ruledSteps } = this
    const { tiles } = this.state.board
    const sides = tiles[cell] & FIXTURES ? this.sidesWithin(cell) : tiles[cell]
    marks[cell]++
    for (let side = 0; side < 4; side++) {
      const to = sides & (1 << side) ? this.endOf(map, cell, side) : NOWHERE
      if (to === NOWHERE) continue
      queued = reach(marks, queue, queued, to, base, mark)
      if (marks[to] !== mark) continue
      ruledSteps[this.ruledLength++] = cell
      ruledSteps[this.ruledLength++] = side
      ruledSteps[this.ruledLength++] = to
    }
    return queued
  }

  /** Of a step, unless the hero shuns that. Between cells with no fixture, no rule has a say. */
  private endOf(map: MentalMap, cell: number, side: number): number {
    const { tiles, offsets } = this.state.board
    const to = cell + offsets[side]
    return (tiles[cell] | tiles[to]) & FIXTURES ? map.stepFrom(cell, side) : to
  }

  /** Those that do not lead off the level. What is behind a door, a hero may not know. */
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

  private traceBack(goals: number, goalMark: number, base: number, way: Way): void {
    const { marks, trail, leads, ground, ruledSteps } = this
    const { width } = this.state.board.maze
    for (let at = 0; at < goals; at++) leads[trail[at]] = GOAL
    let length = goals
    let ruled = this.ruledLength - 3
    for (let mark = goalMark, next = 0; mark > base; mark -= 2) {
      for (const layerEnd = length; next < layerEnd; next++) {
        const to = trail[next]
        const sides = ground[to]
        length = this.lead(to - (width & -(sides & 1)), 8, mark - 2, length)
        length = this.lead(to - ((sides >> 1) & 1), 4, mark - 2, length)
        length = this.lead(to + ((sides >> 2) & 1), 2, mark - 2, length)
        length = this.lead(to + (width & -((sides >> 3) & 1)), 1, mark - 2, length)
      }
      for (; ruled >= 0 && marks[ruledSteps[ruled + 2]] >= mark; ruled -= 3) {
        const from = ruledSteps[ruled]
        if (leads[ruledSteps[ruled + 2]] === 0) continue
        if (leads[from] === 0) trail[length++] = from
        leads[from] |= 1 << ruledSteps[ruled + 1]
      }
    }
    for (let at = 0; at < length; at++) {
      const cell = trail[at]
      if (at >= goals) way.add(cell, leads[cell], (goalMark - marks[cell] + 1) >> 1)
      leads[cell] = 0
    }
  }

  /** If `cell` has `mark`, notes that `side` leads on from it, and puts it on the trail if it is new. */
  private lead(cell: number, side: number, mark: number, length: number): number {
    const added = side & (((this.marks[cell] ^ mark) - 1) >> 31)
    const noted = this.leads[cell]
    this.leads[cell] = noted | added
    this.trail[length] = cell
    return length + ((-added & (noted - 1)) >>> 31)
  }

  /** Whether searching back from each cell better than `rank` soon shows that there is no way to it. */
  private areShutIn(map: MentalMap, rank: number, base: number, way: Way): boolean {
    const { pocket, leads } = this
    const goals = map.betterThan?.(rank)
    if (!goals) return false
    way.barriers.length = 0
    way.prizeCount = goals.length
    let length = 0
    let isShutIn = true
    for (let place = goals.length - 1; place >= 0; place--) {
      const goal = goals.cells[place]
      way.barriers.add(goal)
      if (leads[goal] !== 0 || map.rankOf(goal) >= rank || map.shuns(goal)) continue
      const first = length
      leads[(pocket[length++] = goal)] = GOAL
      for (let at = first; at < length && isShutIn; at++) {
        const cell = pocket[at]
        const isOpen = this.marks[cell] >= base || this.state.tiles[cell] & (PORTAL | LANDING)
        isShutIn = !isOpen && length - first <= MOST_IN_POCKET
        if (isShutIn) length = this.addWaysInto(map, cell, length, way)
      }
      if (!isShutIn) break
    }
    for (let at = 0; at < length; at++) leads[pocket[at]] = 0
    way.bestInReach = isShutIn ? rank : 0
    return isShutIn
  }

  /** Adds to the pocket the cells from which a step ends on `cell`. A long step goes straight, over fixtures. */
  private addWaysInto(map: MentalMap, cell: number, length: number, way: Way): number {
    const { pocket, leads, queue } = this
    const { tiles, offsets } = this.state.board
    for (let side = 0; side < 4; side++) {
      for (let from = cell; tiles[from] & (1 << side);) {
        from += offsets[side]
        const isNew = leads[from] === 0 && this.endOf(map, from, opposite(side)) === cell
        const isBarred =
          isNew &&
          from !== queue[0] &&
          map.isNotable(from) &&
          (!map.canCross(from) || map.shuns(from))
        if (isBarred) way.barriers.add(from)
        else if (isNew) leads[(pocket[length++] = from)] = GOAL
        if (!(tiles[from] & FIXTURE)) break
      }
    }
    return length
  }
}
