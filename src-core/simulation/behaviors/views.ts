import { OPEN } from '../../maze/maze'
import { visibleCells } from '../../maze/sight'
import type { BoardPiece } from '../state/piece'
import type { RunState } from '../state/run-state'
import { FIXTURES } from '../state/tiles'
import { WORD_BITS } from './memory'

/** About 30 MB at most. */
const MOST_KEPT = 12_000
const MOST_TRIED = 8
/** Working out a view takes as long as this many steps. */
const EFFORT_OF_VIEW = 400

const blocksSight = ({ play }: BoardPiece): boolean => play.isWall ?? play.isOpaque ?? false

/** Whether a cell stops a line of sight, as it is now. */
export const isOpaque = ({ board, tiles }: RunState, cell: number): boolean =>
  board.maze.cells[cell] !== OPEN ||
  ((tiles[cell] & FIXTURES) !== 0 && blocksSight(board.fixtureAt(cell)))

/** What can be seen from a cell. */
export class View {
  /** The same cells again: a word, and its bits, for each word that has any. */
  readonly words: number[] = []
  /** From the same cell, as its doors stood at another time. */
  other: View | null = null

  /** @param doors The cells of the doors, gates and the like that it depends on: `~cell` for an open one. */
  constructor(
    readonly cells: readonly number[],
    private readonly doors: readonly number[] | null,
  ) {
    const { words } = this
    for (let at = 0; at < cells.length;) {
      const word = cells[at] >> WORD_BITS
      let bits = 0
      for (; at < cells.length && cells[at] >> WORD_BITS === word; at++) bits |= 1 << cells[at]
      words.push(word, bits)
    }
  }

  holdsIn(state: RunState): boolean {
    const { doors } = this
    for (let at = 0; doors !== null && at < doors.length; at++) {
      const isShut = doors[at] >= 0
      if (isOpaque(state, isShut ? doors[at] : ~doors[at]) !== isShut) return false
    }
    return true
  }
}

/** The views of one engine, which all its heroes and runs share. */
export class Views {
  private kept: View[] = []
  /** By cell: one more than the place of the view last worked out there, or zero. */
  private places?: Uint16Array

  constructor(private readonly state: RunState) {}

  from(cell: number): View {
    const places = (this.places ??= new Uint16Array(this.state.tiles.length))
    const latest = places[cell] > 0 ? this.kept[places[cell] - 1] : null
    let tried = 0
    for (let view = latest; view !== null && tried++ < MOST_TRIED; view = view.other) {
      if (view.holdsIn(this.state)) return view
    }
    const view = this.workOut(cell)
    if (this.kept.length < MOST_KEPT) view.other = latest
    else {
      this.kept = []
      places.fill(0)
    }
    places[cell] = this.kept.push(view)
    return view
  }

  private workOut(from: number): View {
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
    return new View(visibleCells(maze, position, stopsSight), doors.length > 0 ? doors : null)
  }
}
