import { awaitsSignal } from '../../level/signal'
import type { Board } from './board'
import type { Removals } from './removals'
import { MONSTER } from './tiles'

export const GONE = -1
/** Turns a monster's cell into what is kept while it is absent, and back. That is below `GONE`. */
export const away = (cell: number): number => -2 - cell

/** Where the monsters are in a run. A monster is its place in the level's list. */
export class Monsters {
  /** Counts every step of one, over all runs: it tells that they are no longer where they were. */
  steps = 0
  /** By monster, for the board's `movers`: its cell, `GONE` or `away`, and its place on its route. */
  readonly cells: Int32Array
  readonly routePlaces: Int32Array
  /** By cell: one more than the mover that is there, or zero. */
  readonly moverOn: Int32Array
  /** As `snapshot` gives it. */
  readonly start: Int32Array
  private readonly movers: Int32Array

  constructor(
    private readonly board: Board,
    private readonly tiles: Int32Array,
    private readonly removals: Removals,
  ) {
    const { pieces, monsters, movers } = board
    this.movers = movers
    this.cells = new Int32Array(monsters.length)
    for (const { index, cell } of pieces.monsters) this.cells[index] = cell
    this.routePlaces = new Int32Array(monsters.length)
    this.moverOn = new Int32Array(movers.length > 0 ? tiles.length : 0)
    for (const monster of movers) {
      const { when } = monsters[monster]
      this.put(monster, this.cells[monster])
      if (awaitsSignal(when)) this.setPresent(monster, false)
    }
    this.start = this.snapshot()
  }

  /** The monster on a cell whose tile has one. */
  on(cell: number): number {
    return this.isMoverOn(cell) ? this.moverOn[cell] - 1 : this.board.monsterOn[cell]
  }

  /** Whether the monster there is one that moves. */
  movesOn(cell: number): boolean {
    return this.isMoverOn(cell) && this.board.monsters[this.on(cell)].movement !== 'still'
  }

  /** Where any monster is: below zero if it is dead or absent. */
  cellOf(monster: number): number {
    const cell = this.cells[monster]
    return cell < 0 || (this.tiles[cell] & MONSTER && this.on(cell) === monster) ? cell : GONE
  }

  kill(monster: number): void {
    const cell = this.cells[monster]
    if (!this.isMoverOn(cell)) return this.removals.remove(cell, MONSTER)
    this.lift(cell)
    this.cells[monster] = GONE
    this.routePlaces[monster] = 0
    this.removals.monstersLeft--
  }

  move(monster: number, to: number): void {
    this.lift(this.cells[monster])
    this.put(monster, to)
    this.steps++
  }

  /** For a living one that is not so yet. */
  setPresent(monster: number, isPresent: boolean): void {
    const cell = this.cells[monster]
    this.cells[monster] = away(cell)
    if (isPresent) this.put(monster, away(cell))
    else this.lift(cell)
    this.steps++
  }

  /** Each mover's cell and place on its route. */
  snapshot(): Int32Array {
    const snapshot = new Int32Array(2 * this.board.movers.length)
    this.write(snapshot, 0)
    return snapshot
  }

  write(into: Int32Array, start: number): void {
    const { movers, cells, routePlaces } = this
    for (let at = 0; at < movers.length; at++) {
      into[start + 2 * at] = cells[movers[at]]
      into[start + 2 * at + 1] = routePlaces[movers[at]]
    }
  }

  /** Takes the movers off the grid, so that standing monsters can be put back where they were. */
  liftMovers(): void {
    const { movers, cells, tiles, moverOn } = this
    let living = 0
    for (let at = 0; at < movers.length; at++) {
      const cell = cells[movers[at]]
      if (cell !== GONE) living++
      if (cell < 0) continue
      tiles[cell] &= ~MONSTER
      moverOn[cell] = 0
    }
    this.removals.monstersLeft -= living
  }

  /** Puts lifted movers as a snapshot has them. */
  placeMovers(snapshot: Int32Array, start = 0): void {
    const { movers, cells, routePlaces, tiles, moverOn } = this
    let living = 0
    for (let at = 0; at < movers.length; at++) {
      const monster = movers[at]
      const cell = (cells[monster] = snapshot[start + 2 * at])
      routePlaces[monster] = snapshot[start + 2 * at + 1]
      if (cell !== GONE) living++
      if (cell < 0) continue
      tiles[cell] |= MONSTER
      moverOn[cell] = monster + 1
    }
    this.removals.monstersLeft += living
  }

  private isMoverOn(cell: number): boolean {
    return this.moverOn.length > 0 && this.moverOn[cell] > 0
  }

  private lift(cell: number): void {
    this.tiles[cell] &= ~MONSTER
    this.moverOn[cell] = 0
  }

  private put(monster: number, cell: number): void {
    this.cells[monster] = cell
    this.tiles[cell] |= MONSTER
    this.moverOn[cell] = monster + 1
  }
}
