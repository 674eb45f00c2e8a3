import { OPEN } from '../../maze/maze'
import type { RunState } from '../state/run-state'
import { DOOR, PORTAL } from '../state/tiles'
import { lowestBit, rowFrom, WORD_BITS } from './cells'
import type { Memory } from './memory'
import type { MentalMap } from './scout'
import type { Way } from './way'

/** The most steps, and the hero's column in the square that they span. A row of that is a word. */
const REACH = 15
const ALL_COLUMNS = 2 ** (2 * REACH + 1) - 1
/** The hero's row. There is a blank one at each end. */
const MIDDLE = REACH + 1
const ROWS = 2 * MIDDLE + 1

// All runs share these, because V8 need not check a constant array.
/** By distance, then by row: the cells from which the search goes on. */
const layers = new Int32Array((REACH + 1) * ROWS)
layers[MIDDLE] = 1 << REACH
// By row:
const unreached = new Int32Array(ROWS)
const bare = new Int32Array(ROWS)
/** The cells last reached that are not known to be bare. */
const notable = new Int32Array(ROWS)
/** The goals, and then the cells on the way back from them. */
const trail = new Int32Array(ROWS)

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

/**
 * Finds what `Scout` would, a row of cells at a time, if the best that a hero can hope for is near.
 * It is for a board that takes shortcuts, and a hero who crosses just the cells that it neither
 * wants nor shuns, as it does all that it remembers to be bare.
 */
export class NearScout {
  /** A bit for each open cell, after a blank word. */
  private readonly floor: Int32Array
  private readonly width: number

  constructor(private readonly state: RunState) {
    const { cells, width } = state.board.maze
    this.width = width
    this.floor = new Int32Array((cells.length >> WORD_BITS) + 3)
    for (let cell = 0; cell < cells.length; cell++) {
      this.floor[(cell >> WORD_BITS) + 1] |= +(cells[cell] === OPEN) << cell
    }
  }

  /** Says whether it has. It gives up at a door or a portal, where the rules have a say. */
  findWay(map: MentalMap, memory: Memory, from: number, way: Way): boolean {
    const { width, state } = this
    const { tiles } = state.board
    if (tiles[from] & PORTAL) return false
    const { nothing, unknown } = map
    const bestHope = Math.max(map.bestHope, way.bestInReach)
    const x = from % width
    const columns =
      (-1 << Math.max(REACH - x, 0)) & (ALL_COLUMNS >> Math.max(x + REACH + 1 - width, 0))
    const corner = from - REACH - MIDDLE * width
    this.loadRow(memory, MIDDLE, from, columns & ~(1 << REACH))
    way.clear()
    for (let steps = 1; steps <= REACH; steps++) {
      this.loadRow(memory, MIDDLE - steps, from - steps * width, columns)
      this.loadRow(memory, MIDDLE + steps, from + steps * width, columns)
      state.effort += 2 * steps
      let goalRows = 0
      for (let rows = spread(steps); rows !== 0; rows &= rows - 1) {
        const row = lowestBit(rows)
        for (let left = notable[row]; left !== 0; left &= left - 1) {
          const cell = corner + row * width + lowestBit(left)
          if (tiles[cell] & (DOOR | PORTAL)) return false
          if (map.shuns(cell)) continue
          const rank = map.rankOf(cell)
          if (rank === nothing) layers[steps * ROWS + row] |= left & -left
          if (rank === unknown) way.unknowns.add(cell)
          if (rank > bestHope) continue
          trail[row] |= left & -left
          goalRows |= 1 << row
        }
      }
      if (goalRows === 0) continue
      way.rank = bestHope
      this.traceBack(steps, goalRows, corner, way)
      return true
    }
    return false
  }

  private loadRow(memory: Memory, row: number, middle: number, columns: number): void {
    const { floor } = this
    const first = middle - REACH
    const word = first >> WORD_BITS
    trail[row] = unreached[row] = 0
    if (middle < 0 || middle >= this.state.tiles.length) return
    unreached[row] = rowFrom(first, floor[word + 1], floor[word + 2]) & columns
    bare[row] = rowFrom(first, memory.bareIn(Math.max(word, 0)), memory.bareIn(word + 1))
  }

  /** Of the cells on the trail, only those one layer farther out can touch the layer in hand. */
  private traceBack(distance: number, goalRows: number, corner: number, way: Way): void {
    for (let steps = distance - 1, lastRows = goalRows; steps >= 0; steps--) {
      let rows = (lastRows | (lastRows << 1) | (lastRows >>> 1)) & ~1
      for (lastRows = 0; rows !== 0; rows &= rows - 1) {
        const row = lowestBit(rows)
        const up = trail[row - 1]
        const left = trail[row] << 1
        const right = trail[row] >> 1
        const down = trail[row + 1]
        let found = layers[steps * ROWS + row] & (up | left | right | down)
        for (trail[row] |= found; found !== 0; found &= found - 1) {
          const x = lowestBit(found)
          const sides =
            ((up >> x) & 1) |
            (((left >> x) & 1) << 1) |
            (((right >> x) & 1) << 2) |
            (((down >> x) & 1) << 3)
          way.add(corner + row * this.width + x, sides, distance - steps)
          lastRows |= 1 << row
        }
      }
    }
  }
}
