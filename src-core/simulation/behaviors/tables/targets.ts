import type { Board } from '../../state/board'
import { MONSTER } from '../../state/tiles'
import { DistanceTable } from './distance-table'

/** A table is filled at this many cells for each one searched. */
const FILLING_RATE = 8
/** It is begun once searches have covered this share of its entries, so first odds need not wait for it. */
const PATIENCE = 0.5
/** By then, it pays only if there are to be this many times the runs so far. */
const LEAST_REUSE = 5

export interface Clock {
  /** Rises with each run, from 1 before the first. */
  readonly era: number
  readonly plannedRuns: number
}

/** What an engine knows of one kind of target, for all its heroes and runs. */
export class Targets {
  /** Null until it is complete. */
  table: DistanceTable | null = null
  /** Whether the targets are monsters, and some of those move. */
  readonly moves: boolean
  private draft: DistanceTable | null = null
  private credit: number
  private startCells?: Int32Array
  /** By cell: the era in which it was found that no target can be reached from there. */
  private barrenEras?: Int32Array

  /** @param target The bits of a tile that mark it. @param count How many there are. */
  constructor(
    private readonly board: Board,
    readonly target: number,
    count: number,
  ) {
    this.moves = (target & MONSTER) !== 0 && board.movers.length > 0
    this.credit = this.moves ? -Infinity : -FILLING_RATE * PATIENCE * board.tiles.length * count
  }

  /** The cells on which the targets start. */
  get places(): Int32Array {
    if (this.startCells) return this.startCells
    const { tiles } = this.board
    const places: number[] = []
    for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] & this.target) places.push(cell)
    return (this.startCells = Int32Array.from(places))
  }

  /** Puts work toward the table, in step with a search of so many cells. Gives the work done. */
  invest(searched: number, { era, plannedRuns }: Clock): number {
    if (this.table || (this.credit += FILLING_RATE * searched) <= 0) return 0
    const { board } = this
    if (!this.draft && plannedRuns < LEAST_REUSE * (era - 1)) return this.doWithout()
    if (!DistanceTable.fits(board, 0) || !DistanceTable.fits(board, this.places.length))
      return this.doWithout()
    const draft = (this.draft ??= new DistanceTable(board, this.places))
    let work = 0
    while (work < this.credit && !draft.isComplete) work += draft.addNextTarget()
    if (!draft.isSound) return this.doWithout()
    if (draft.isComplete) this.table = draft
    this.credit -= work
    return work
  }

  private doWithout(): 0 {
    this.credit = -Infinity
    this.draft = null
    return 0
  }

  isBarren(cell: number, era: number): boolean {
    return this.barrenEras?.[cell] === era
  }

  /** Spares every other hero on these cells the same long search. */
  noteBarren(cells: Int32Array, era: number): void {
    const eras = (this.barrenEras ??= new Int32Array(this.board.tiles.length))
    for (let at = 0; at < cells.length; at++) eras[cells[at]] = era
  }
}
