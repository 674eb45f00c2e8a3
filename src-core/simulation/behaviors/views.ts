import { OPEN } from '../../maze/maze'
import { visibleCells } from '../../maze/sight'
import type { BoardPiece } from '../state/piece'
import type { RunState } from '../state/run-state'
import { FIXTURES } from '../state/tiles'

/** About 30 MB at most. */
const MOST_KEPT = 12_000
const MOST_OF_CELL = 8
/** Working out a view takes as long as this many steps. */
const EFFORT_OF_VIEW = 400

const blocksSight = ({ play }: BoardPiece): boolean => play.isWall ?? play.isOpaque ?? false

/** Whether a cell stops a line of sight, as it is now. */
export const isOpaque = ({ board, tiles }: RunState, cell: number): boolean =>
  board.maze.cells[cell] !== OPEN ||
  ((tiles[cell] & FIXTURES) !== 0 && blocksSight(board.fixtureAt(cell)))

/** What can be seen from a cell. */
export class View {
  /** By side: the view last come to that way, and the cells that it adds to these. */
  readonly next: (View | null)[] = [null, null, null, null]
  readonly gains: (readonly number[] | null)[] = [null, null, null, null]

  /** @param doors The cells of the doors, gates and the like that it depends on: `~cell` for an open one. */
  constructor(
    readonly from: number,
    readonly cells: readonly number[],
    private readonly doors: readonly number[],
  ) {}

  holdsIn(state: RunState): boolean {
    const { doors } = this
    for (let at = 0; at < doors.length; at++) {
      const isShut = doors[at] >= 0
      if (isOpaque(state, isShut ? doors[at] : ~doors[at]) !== isShut) return false
    }
    return true
  }

  link(side: number, next: View): void {
    const { cells } = this
    const gains: number[] = []
    let at = 0
    for (const cell of next.cells) {
      while (at < cells.length && cells[at] < cell) at++
      if (at === cells.length || cells[at] !== cell) gains.push(cell)
    }
    this.next[side] = next
    this.gains[side] = gains
  }
}

/** The views of one engine, which all its heroes and runs share. */
export class Views {
  /** By cell: one for each way that its doors have stood. */
  private readonly kept = new Map<number, View[]>()
  private count = 0

  constructor(private readonly state: RunState) {}

  get isFull(): boolean {
    return this.count > MOST_KEPT
  }

  clear(): void {
    this.kept.clear()
    this.count = 0
  }

  from(cell: number): View {
    const kept = this.kept.get(cell)
    for (const view of kept ?? []) if (view.holdsIn(this.state)) return view
    const view = this.workOut(cell)
    this.count++
    if (!kept) this.kept.set(cell, [view])
    else if (kept.unshift(view) > MOST_OF_CELL) kept.pop()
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
    return new View(from, visibleCells(maze, position, stopsSight), doors)
  }
}
