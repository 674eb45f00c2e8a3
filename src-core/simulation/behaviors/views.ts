import { lowestBit } from '../../bits'
import { OPEN } from '../../maze/maze'
import { lookAround, MIDDLE, SPAN, square } from '../../maze/sight'
import { withRoom } from '../../with-room'
import type { BoardPiece } from '../state/piece'
import type { RunState } from '../state/run-state'
import { FIXTURES } from '../state/tiles'
import { columnsAround, firstCell, Plane, WORD_BITS } from './cells'

/** 16 MB, with room for what one turn adds. */
const MOST_KEPT = 4_000_000
const MOST_TRIED = 8
/** Working out a view takes as long as this many steps. */
const EFFORT_OF_VIEW = 150

const { opaque, seen, near } = square

const blocksSight = ({ play }: BoardPiece): boolean => play.isWall ?? play.isOpaque ?? false

/** Whether a cell stops a line of sight, as it is now. */
export const isOpaque = ({ board, tiles }: RunState, cell: number): boolean =>
  board.maze.cells[cell] !== OPEN ||
  ((tiles[cell] & FIXTURES) !== 0 && blocksSight(board.fixtureAt(cell)))

// A view is a place in one list, so that many stay in the processor's cache. It begins with:
/** The view from the same cell as its doors stood at another time; and where each of its parts ends. */
const [OTHER, DOORS_END, WORDS_END, HEAD] = [0, 1, 2, 3]
const LONGEST = HEAD + SPAN * (SPAN + 4)
/** It has no cells. */
export const NO_VIEW = 0

/** What can be seen from each cell, for all the heroes and runs of one engine. */
export class Views {
  /**
   * After a view's head: the doors, gates and the like that it depends on, as `~cell` if open; and
   * each word that has any of its cells, and their bits.
   */
  list = new Int32Array(2 ** 11)
  private length = HEAD
  /** By cell: the view last worked out there. */
  private readonly latest: Int32Array
  private union?: Int32Array
  readonly floor: Plane
  private readonly doors: Plane

  constructor(private readonly state: RunState) {
    const { maze, fixtures } = state.board
    this.latest = new Int32Array(maze.cells.length)
    this.floor = new Plane(maze).addAll(maze.cells, OPEN)
    this.doors = new Plane(maze)
    for (const fixture of fixtures) if (blocksSight(fixture)) this.doors.add(fixture.cell)
  }

  get isFull(): boolean {
    return this.length > MOST_KEPT
  }

  clear(): void {
    this.latest.fill(NO_VIEW)
    this.length = HEAD
  }

  wordsStart(view: number): number {
    return this.list[view + DOORS_END]
  }

  wordsEnd(view: number): number {
    return this.list[view + WORDS_END]
  }

  cellsOf(view: number): number[] {
    const { list } = this
    const cells = []
    for (let at = this.wordsStart(view); at < this.wordsEnd(view); at += 2) {
      for (let left = list[at + 1]; left !== 0; left &= left - 1)
        cells.push(firstCell(list[at], left))
    }
    return cells
  }

  from(cell: number): number {
    const { latest } = this
    let view = latest[cell]
    for (let tried = 0; view !== NO_VIEW && tried < MOST_TRIED; tried++) {
      if (this.holds(view)) return view
      view = this.list[view + OTHER]
    }
    return (latest[cell] = this.workOut(cell, latest[cell]))
  }

  /** Fills `united` with the words of the first `count` together, and their bits. Gives its length. */
  unite(views: readonly number[], count: number, united: Int32Array): number {
    const { list } = this
    const union = (this.union ??= new Int32Array((this.state.tiles.length >> WORD_BITS) + 1))
    let length = 0
    for (let index = 0; index < count; index++) {
      const end = this.wordsEnd(views[index])
      for (let at = this.wordsStart(views[index]); at < end; at += 2) {
        if (union[list[at]] === 0) united[2 * length++] = list[at]
        union[list[at]] |= list[at + 1]
      }
    }
    for (let at = 0; at < 2 * length; at += 2) {
      united[at + 1] = union[united[at]]
      union[united[at]] = 0
    }
    return 2 * length
  }

  private holds(view: number): boolean {
    const { list } = this
    for (let at = view + HEAD; at < list[view + DOORS_END]; at++) {
      const isShut = list[at] >= 0
      if (isOpaque(this.state, isShut ? list[at] : ~list[at]) !== isShut) return false
    }
    return true
  }

  private workOut(from: number, other: number): number {
    const { state, floor, doors } = this
    const { width } = state.board.maze
    const corner = from - MIDDLE * (width + 1)
    const columns = columnsAround(from % width, MIDDLE, width)
    const view = this.length
    const list = (this.list = withRoom(this.list, view + LONGEST))
    let end = view + HEAD
    state.effort += EFFORT_OF_VIEW
    for (let row = 0; row < SPAN; row++)
      opaque[row] = ~(floor.rowFrom(corner + row * width) & columns)
    lookAround()

    // It depends on just the doors that would be in or next to its sight if all were open.
    for (let row = 0, first = corner; row < SPAN; row++, first += width) {
      for (let left = doors.rowFrom(first) & columns & near[row]; left !== 0; left &= left - 1) {
        const cell = first + lowestBit(left)
        const isShut = isOpaque(state, cell)
        if (isShut) opaque[row] |= left & -left
        list[end++] = isShut ? cell : ~cell
      }
    }
    if (end > view + HEAD) lookAround()
    list[view + OTHER] = other
    list[view + DOORS_END] = end
    this.length = list[view + WORDS_END] = this.addWords(corner, columns, end)
    return view
  }

  /** Adds what is seen in the square, from `start` on. Gives where that ends. */
  private addWords(corner: number, columns: number, start: number): number {
    const { list } = this
    const { width, cells } = this.state.board.maze
    let end = start
    for (let row = 0, first = corner; row < SPAN; row++, first += width) {
      if (first + MIDDLE < 0 || first + MIDDLE >= cells.length) continue
      for (let left = seen[row] & columns; left !== 0;) {
        const word = (first + lowestBit(left)) >> WORD_BITS
        const shift = first - (word << WORD_BITS)
        const bits = shift < 0 ? left >> -shift : left << shift
        left ^= shift < 0 ? left : bits >>> shift
        if (end > start && list[end - 2] === word) list[end - 1] |= bits
        else {
          list[end++] = word
          list[end++] = bits
        }
      }
    }
    return end
  }
}
