import { lowestBit } from '../../bits'
import type { RunState } from '../state/run-state'
import { DOOR, MONSTER, PORTAL, TRAP } from '../state/tiles'
import { columnsAround, WORD_BITS, type Plane } from './cells'
import { goalIn, TO_NOTHING, TO_UNSEEN } from './goals'
import type { Memory } from './memory'
import type { MentalMap } from './scout'
import type { Way } from './way'

/** The most steps, and the hero's column in the square that they span. A row of that is a word. */
const REACH = 15
/** On each side. Most searches need no more. */
const ROWS_AT_ONCE = REACH / 3
/** The hero's row. There is a blank one at each end. */
const MIDDLE = REACH + 1
const ROW_BITS = 6
const ROWS = 1 << ROW_BITS
/** A place is the number of a bit in `layers`. */
const [ROW, LAYER] = [1 << WORD_BITS, ROWS << WORD_BITS]

// All runs share these, because V8 need not check a constant array.
/** By distance, then by row: the cells from which the search goes on. */
const layers = new Int32Array((REACH + 1) * ROWS)
// By row:
const unreached = new Int32Array(ROWS)
const bare = new Int32Array(ROWS)
/** The cells last reached that are not known to be bare. */
const notable = new Int32Array(ROWS)
const traced = new Int32Array(ROWS)
/** The places of the goals, and then of the cells on the way back from them. */
const trail = new Int32Array((2 * REACH + 1) ** 2)

/** Fills a layer with the bare cells at that distance. Gives a bit for each row that has others. */
function spread(steps: number): number {
  let rows = 0
  let above = 0
  let here = 0
  for (let row = MIDDLE - steps, at = steps * ROWS + row; row <= MIDDLE + steps; row++, at++) {
    const below = layers[at - ROWS + 1]
    const reached = (above | below | (here << 1) | (here >> 1)) & unreached[row]
    const others = reached & ~bare[row]
    unreached[row] ^= reached
    layers[at] = reached ^ others
    notable[row] = others
    rows |= (-others >>> 31) << row
    above = here
    here = below
  }
  return rows
}

/** Moves a cell from its layer to the trail, if it is there. Gives the trail's length. */
function trace(place: number, length: number): number {
  const bit = (layers[place >> WORD_BITS] >> place) & 1
  layers[place >> WORD_BITS] ^= bit << place
  trail[length] = place
  return length + bit
}

/**
 * Finds what `Scout` would for an explorer, a row of cells at a time, if the best that it can hope
 * for is near. It is for a board that takes shortcuts, with no moving monster to fear.
 */
export class NearScout {
  private readonly width: number

  constructor(
    private readonly state: RunState,
    private readonly floor: Plane,
  ) {
    this.width = state.board.maze.width
  }

  /** Says whether it has. It gives up at a door or a portal, where the rules have a say. */
  findWay(map: MentalMap, memory: Memory, from: number, way: Way): boolean {
    const { width, state } = this
    if (state.tiles[from] & PORTAL) return false
    const { bestHope } = map
    const columns = columnsAround(from % width, REACH, width)
    const corner = from - REACH - MIDDLE * width
    layers[MIDDLE] = 1 << REACH
    this.load(memory, corner, columns, MIDDLE - ROWS_AT_ONCE, 2 * ROWS_AT_ONCE + 1)
    unreached[MIDDLE] &= ~layers[MIDDLE]
    way.clear()
    for (let steps = 1, loaded = ROWS_AT_ONCE; steps <= REACH; steps++) {
      if (steps > loaded) {
        loaded += ROWS_AT_ONCE
        this.load(memory, corner, columns, MIDDLE - loaded, ROWS_AT_ONCE)
        this.load(memory, corner, columns, MIDDLE + steps, ROWS_AT_ONCE)
      }
      state.effort += 2 * steps
      let goals = 0
      for (let rows = spread(steps); rows !== 0; rows &= rows - 1) {
        const row = lowestBit(rows)
        for (let left = notable[row]; left !== 0; left &= left - 1) {
          const x = lowestBit(left)
          const cell = corner + row * width + x
          const known = memory.at(cell)
          if (known & (DOOR | PORTAL)) return false
          if (known & (MONSTER | TRAP) && map.shuns(cell)) continue
          const rank = goalIn(known)
          if (rank === TO_NOTHING) layers[steps * ROWS + row] |= 1 << x
          if (rank === TO_UNSEEN) way.unknowns.add(cell)
          if (rank <= bestHope) trail[goals++] = steps * LAYER + row * ROW + x
        }
      }
      if (goals === 0) continue
      way.rank = bestHope
      this.traceBack(steps, goals, corner, way)
      return true
    }
    return false
  }

  private load(memory: Memory, corner: number, columns: number, start: number, rows: number): void {
    const { width, floor } = this
    for (let row = start; row < start + rows; row++) {
      const first = corner + row * width
      traced[row] = 0
      unreached[row] = floor.rowFrom(first) & columns
      if (unreached[row] !== 0) bare[row] = memory.bareFrom(first)
    }
  }

  /** Of the cells traced so far, only those one layer farther out can touch the one in hand. */
  private traceBack(distance: number, goals: number, corner: number, way: Way): void {
    traced[MIDDLE - distance - 1] = traced[MIDDLE + distance + 1] = 0
    for (let next = 0, length = goals; ; next++) {
      const place = trail[next]
      const x = place & (ROW - 1)
      const row = (place >> WORD_BITS) & (ROWS - 1)
      const sides =
        ((traced[row - 1] >> x) & 1) |
        (((traced[row] << 2) >>> x) & 2) |
        (((traced[row] >> x) & 2) << 1) |
        (((traced[row + 1] >> x) & 1) << 3)
      traced[row] |= 1 << x
      way.add(corner + row * this.width + x, sides, distance - (place >> (ROW_BITS + WORD_BITS)))
      if (place < LAYER) return
      length = trace(place - LAYER - ROW, length)
      length = trace(place - LAYER - 1, length)
      length = trace(place - LAYER + 1, length)
      length = trace(place - LAYER + ROW, length)
    }
  }
}
