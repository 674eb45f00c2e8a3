import { OPEN } from '../../maze/maze'
import { visibleCells } from '../../maze/sight'
import type { BoardPiece } from '../state/piece'
import type { RunState } from '../state/run-state'
import { FIXTURES } from '../state/tiles'
import { firstCell, WORD_BITS } from './cells'

/** 16 MB, with room for what one turn adds. */
const MOST_KEPT = 4_000_000
const MOST_TRIED = 8
/** Working out a view takes as long as this many steps. */
const EFFORT_OF_VIEW = 400

const blocksSight = ({ play }: BoardPiece): boolean => play.isWall ?? play.isOpaque ?? false

/** Whether a cell stops a line of sight, as it is now. */
export const isOpaque = ({ board, tiles }: RunState, cell: number): boolean =>
  board.maze.cells[cell] !== OPEN ||
  ((tiles[cell] & FIXTURES) !== 0 && blocksSight(board.fixtureAt(cell)))

// A view is a place in one list, so that many stay in the processor's cache. It begins with:
/** The view from the same cell as its doors stood at another time; and where each of its parts ends. */
const [OTHER, DOORS_END, WORDS_END, HEAD] = [0, 1, 2, 3]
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
  private latest?: Int32Array
  private union?: Int32Array

  constructor(private readonly state: RunState) {}

  get isFull(): boolean {
    return this.length > MOST_KEPT
  }

  clear(): void {
    this.latest?.fill(NO_VIEW)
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
    const latest = (this.latest ??= new Int32Array(this.state.tiles.length))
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
    const { state } = this
    const { maze, tiles } = state.board
    const { width, cells } = maze
    const doors: number[] = []
    const stopsSight = (x: number, y: number): boolean => {
      const cell = y * width + x
      if (!(tiles[cell] & FIXTURES)) return cells[cell] !== OPEN
      const isShut = isOpaque(state, cell)
      const door = isShut ? cell : ~cell
      if (blocksSight(state.board.fixtureAt(cell)) && !doors.includes(door)) doors.push(door)
      return isShut
    }
    state.effort += EFFORT_OF_VIEW
    const position = { x: from % width, y: (from / width) | 0 }
    return this.add(other, doors, visibleCells(maze, position, stopsSight))
  }

  private add(other: number, doors: readonly number[], cells: readonly number[]): number {
    const view = this.length
    if (view + HEAD + doors.length + 2 * cells.length > this.list.length) {
      const full = this.list
      this.list = new Int32Array(2 * full.length)
      this.list.set(full)
    }
    const { list } = this
    let end = view + HEAD
    list[view + OTHER] = other
    for (const door of doors) list[end++] = door
    list[view + DOORS_END] = end
    for (let at = 0; at < cells.length;) {
      const word = (list[end++] = cells[at] >> WORD_BITS)
      let bits = 0
      for (; at < cells.length && cells[at] >> WORD_BITS === word; at++) bits |= 1 << cells[at]
      list[end++] = bits
    }
    this.length = list[view + WORDS_END] = end
    return view
  }
}
