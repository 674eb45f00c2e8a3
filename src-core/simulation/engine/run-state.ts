import { Random } from '../../random'
import { ALIVE, isDead } from '../outcome'
import type { Board } from './board'
import { GOLD, MONSTER, OCCUPIED, ONE_VISIT, VISITS_SHIFT } from './tiles'

/** Enough to go on from a turn. It grows with the heroes, never with the grid. */
export interface Checkpoint {
  readonly turn: number
  readonly random: Int32Array
  readonly cells: Int32Array
  readonly health: Int8Array
  readonly wallets: Float64Array
  readonly fates: Uint8Array
  /** A view of the run's own list, which only grows, so it costs nothing. */
  readonly emptied: Int32Array
}

export const CHECKPOINT_BYTES_PER_HERO = 4 + 1 + 8 + 1

/** All that changes in a run. A hero is its place in the level's list, a cell its index. */
export class RunState {
  readonly random = new Random(0)
  readonly tiles: Int32Array
  turn = 0
  pilesLeft: number
  monstersLeft: number

  // By hero. One who has left the grid keeps its last values, even a wallet that is lost.
  readonly cells: Int32Array
  readonly health: Int8Array
  readonly wallets: Float64Array
  readonly fates: Uint8Array
  /** Where `wander` left it, or -1. If it is still there, its tile need not be loaded again. */
  readonly lastFootings: Int32Array

  /** The heroes on the grid, in the level's order. */
  readonly onGrid: Int32Array
  onGridCount = 0

  /** The cells that have lost their gold or monster, oldest first: all that a reset must undo. */
  readonly emptied: Int32Array
  emptiedCount = 0

  /** By cell: visits that have been moved out of its tile. They add up over runs, as those do. */
  readonly spilledVisits = new Map<number, number>()

  constructor(readonly board: Board) {
    const heroCount = board.heroes.length
    this.tiles = new Int32Array(board.tiles)
    this.pilesLeft = board.piles
    this.monstersLeft = board.monsters.length
    this.cells = new Int32Array(heroCount)
    this.health = new Int8Array(heroCount)
    this.wallets = new Float64Array(heroCount)
    this.fates = new Uint8Array(heroCount)
    this.lastFootings = new Int32Array(heroCount).fill(-1)
    this.onGrid = new Int32Array(heroCount)
    this.emptied = new Int32Array(board.piles + board.monsters.length)
  }

  /** The gold that a hero holds, or took out with it. */
  goldOf(hero: number): number {
    return isDead(this.fates[hero]) ? 0 : this.wallets[hero]
  }

  /** Takes away a cell's gold and monster, which always go together. */
  empty(cell: number): void {
    const tile = this.tiles[cell]
    if (tile & GOLD) this.pilesLeft--
    if (tile & MONSTER) this.monstersLeft--
    this.tiles[cell] = tile & ~(GOLD | MONSTER)
    this.emptied[this.emptiedCount++] = cell
  }

  spillVisits(cell: number): void {
    this.spilledVisits.set(cell, (this.spilledVisits.get(cell) ?? 0) + this.takeVisits(cell))
  }

  /** Takes out the visits that a cell's tile has counted. */
  takeVisits(cell: number): number {
    const tile = this.tiles[cell]
    this.tiles[cell] = tile & (ONE_VISIT - 1)
    return tile >>> VISITS_SHIFT
  }

  /** Takes a hero off the grid. It stays in `onGrid` until `dropDeparted`. */
  depart(hero: number, fate: number): void {
    this.fates[hero] = fate
    this.tiles[this.cells[hero]] &= ~OCCUPIED
  }

  dropDeparted(): void {
    const { onGrid, fates, onGridCount } = this
    let kept = 0
    for (let slot = 0; slot < onGridCount; slot++) {
      if (fates[onGrid[slot]] === ALIVE) onGrid[kept++] = onGrid[slot]
    }
    this.onGridCount = kept
  }

  /** Back to before turn 0. */
  reset(seed: number): void {
    const { heroes, startCells } = this.board
    this.random.reseed(seed)
    this.rewindTiles(0)
    this.turn = 0
    for (let hero = 0; hero < heroes.length; hero++) {
      this.cells[hero] = startCells[hero]
      this.health[hero] = heroes[hero].health
      this.wallets[hero] = 0
      this.fates[hero] = ALIVE
      this.onGrid[hero] = hero
    }
    this.onGridCount = heroes.length
  }

  checkpoint(): Checkpoint {
    return {
      turn: this.turn,
      random: this.random.state.slice(),
      cells: this.cells.slice(),
      health: this.health.slice(),
      wallets: this.wallets.slice(),
      fates: this.fates.slice(),
      emptied: this.emptied.subarray(0, this.emptiedCount),
    }
  }

  /** Goes to an earlier or later turn of the same run. */
  restore(checkpoint: Checkpoint): void {
    const { emptied } = checkpoint
    this.rewindTiles(emptied.length)
    while (this.emptiedCount < emptied.length) this.empty(emptied[this.emptiedCount])
    this.turn = checkpoint.turn
    this.random.state.set(checkpoint.random)
    this.cells.set(checkpoint.cells)
    this.health.set(checkpoint.health)
    this.wallets.set(checkpoint.wallets)
    this.fates.set(checkpoint.fates)
    for (let hero = 0; hero < this.onGrid.length; hero++) this.onGrid[hero] = hero
    this.onGridCount = this.onGrid.length
    this.dropDeparted()
  }

  /** Lifts the heroes off the tiles, and refills all but the first `keep` emptied cells. */
  private rewindTiles(keep: number): void {
    const { tiles, emptied, cells, onGrid } = this
    const startTiles = this.board.tiles
    for (let slot = 0; slot < this.onGridCount; slot++) tiles[cells[onGrid[slot]]] &= ~OCCUPIED
    while (this.emptiedCount > keep) {
      const cell = emptied[--this.emptiedCount]
      const tile = (tiles[cell] |= startTiles[cell])
      if (tile & GOLD) this.pilesLeft++
      if (tile & MONSTER) this.monstersLeft++
    }
  }
}
