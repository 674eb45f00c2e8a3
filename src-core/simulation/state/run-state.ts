import { maxHealthOf } from '../../level/hero'
import { Random } from '../../random'
import type { EventType } from '../events'
import { ALIVE, isDead, SLAIN } from '../outcome'
import type { Board } from './board'
import { Monsters } from './monsters'
import type { Observer } from './observer'
import { Stock } from './stock'
import { BESIDE_DOOR, DOOR, MANY_VISITS, OCCUPIED, ONE_VISIT, SIDES, VISITS_SHIFT } from './tiles'

/** Enough to go on from a turn. It grows with the heroes and movers, never with the grid. */
export interface Snapshot {
  readonly turn: number
  readonly random: Int32Array
  readonly cells: Int32Array
  readonly health: Float64Array
  readonly wallets: Float64Array
  readonly fates: Uint8Array
  readonly movers: Int32Array
  readonly removals: Int32Array
}

/** All that changes in a run. A hero is its place in the level's list, a cell its index. */
export class RunState {
  readonly random = new Random(0)
  readonly tiles: Int32Array
  readonly stock: Stock
  readonly monsters: Monsters
  readonly observers: Observer[] = []
  isGoldHeard = false
  turn = 0
  /** Work done besides the heroes' steps, over all runs, in about the time that one of those takes. */
  effort = 0

  // By hero. One who has left the grid keeps its last values, even a wallet that is lost.
  readonly cells: Int32Array
  readonly health: Float64Array
  readonly maxHealth: Float64Array
  readonly wallets: Float64Array
  readonly fates: Uint8Array
  /** What slew it in a run played from its start: a monster, or a trap counted on after those. */
  readonly slayers: Int32Array

  /** The heroes on the grid, in the level's order. */
  readonly onGrid: Int32Array
  onGridCount = 0
  /** Whether `onGrid` has heroes who have left. */
  hasDeparted = false

  /** By cell: visits that have been moved out of its tile. They add up over runs, as those do. */
  private spilledVisits?: Float64Array

  constructor(readonly board: Board) {
    const { heroes, rules } = board
    this.tiles = new Int32Array(board.tiles)
    this.stock = new Stock(board, this.tiles)
    this.monsters = new Monsters(board, this.tiles, this.stock)
    this.cells = new Int32Array(heroes.length)
    this.health = new Float64Array(heroes.length)
    this.maxHealth = Float64Array.from(heroes, (hero) => maxHealthOf(hero, rules))
    this.wallets = new Float64Array(heroes.length)
    this.fates = new Uint8Array(heroes.length)
    this.slayers = new Int32Array(heroes.length)
    this.onGrid = new Int32Array(heroes.length)
  }

  /** The gold that a hero holds, or took out with it. */
  goldOf(hero: number): number {
    return isDead(this.fates[hero]) ? 0 : this.wallets[hero]
  }

  /** The sides of a cell through which a hero's step would not be ignored. */
  sidesFor(hero: number, cell: number): number {
    const tile = this.tiles[cell]
    return tile & BESIDE_DOOR ? this.unlockedSides(hero, cell) : tile & SIDES
  }

  /** Whether the hero holds the key of the door on `cell`. */
  canUnlock(hero: number, cell: number): boolean {
    return this.stock.keys.has(hero, this.board.topology.keyFor(cell))
  }

  /** Tells the observers. */
  note(type: EventType, hero: number, index = 0, amount = 0): void {
    const { observers } = this
    for (let at = 0; at < observers.length; at++) observers[at].onEvent?.(type, hero, index, amount)
  }

  /** Says whether the hero lives. @param slayer As in `slayers`. */
  hurt(hero: number, damage: number, slayer: number): boolean {
    if ((this.health[hero] -= damage) >= this.board.leastHealth) return true
    this.slay(hero, slayer)
    return false
  }

  slay(hero: number, slayer: number): void {
    this.slayers[hero] = slayer
    this.depart(hero, SLAIN)
  }

  /** Takes a hero off the grid. It stays in `onGrid` until `dropDeparted`. */
  depart(hero: number, fate: number): void {
    this.fates[hero] = fate
    this.tiles[this.cells[hero]] &= ~OCCUPIED
    this.hasDeparted = true
  }

  dropDeparted(): void {
    const { onGrid, fates, onGridCount } = this
    let kept = 0
    for (let slot = 0; slot < onGridCount; slot++) {
      if (fates[onGrid[slot]] === ALIVE) onGrid[kept++] = onGrid[slot]
    }
    this.onGridCount = kept
    this.hasDeparted = false
  }

  /** Moves `MANY_VISITS` out of a tile that has counted more than that. */
  spillVisits(cell: number): void {
    this.spilledVisits ??= new Float64Array(this.tiles.length)
    this.spilledVisits[cell] += MANY_VISITS >> VISITS_SHIFT
    this.tiles[cell] -= MANY_VISITS
  }

  /** Takes out a cell's visits. It has some just if its tile has counted any. */
  takeVisits(cell: number): number {
    const tile = this.tiles[cell]
    const spilled = this.spilledVisits?.[cell] ?? 0
    if (spilled > 0) this.spilledVisits![cell] = 0
    this.tiles[cell] = tile & (ONE_VISIT - 1)
    return spilled + (tile >>> VISITS_SHIFT)
  }

  /** Back to before turn 0. */
  reset(seed: number): void {
    const { heroes, startCells } = this.board
    this.random.reseed(seed)
    this.liftAll()
    this.stock.rewind(0)
    this.monsters.placeMovers()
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

  snapshot(): Snapshot {
    return {
      turn: this.turn,
      random: this.random.state.slice(),
      cells: this.cells.slice(),
      health: this.health.slice(),
      wallets: this.wallets.slice(),
      fates: this.fates.slice(),
      movers: this.monsters.snapshot(),
      removals: this.stock.history,
    }
  }

  /** Goes to an earlier or later turn of the same run. */
  restore(snapshot: Snapshot): void {
    this.liftAll()
    this.stock.restore(snapshot.removals)
    this.monsters.placeMovers(snapshot.movers)
    this.turn = snapshot.turn
    this.random.state.set(snapshot.random)
    this.cells.set(snapshot.cells)
    this.health.set(snapshot.health)
    this.wallets.set(snapshot.wallets)
    this.fates.set(snapshot.fates)
    for (let hero = 0; hero < this.onGrid.length; hero++) this.onGrid[hero] = hero
    this.onGridCount = this.onGrid.length
    this.dropDeparted()
  }

  private unlockedSides(hero: number, cell: number): number {
    const { tiles, board } = this
    const { width } = board.maze
    let sides = tiles[cell] & SIDES
    // Without a branch for each side. Through a closed one, the neighbor is the cell itself.
    const toDoors =
      (tiles[cell - (width & -(sides & 1))] & DOOR) |
      ((tiles[cell - ((sides >> 1) & 1)] & DOOR) << 1) |
      ((tiles[cell + ((sides >> 2) & 1)] & DOOR) << 2) |
      ((tiles[cell + (width & -(sides >> 3))] & DOOR) << 3)
    for (let left = (toDoors / DOOR) & sides; left !== 0; left &= left - 1) {
      const side = 31 - Math.clz32(left & -left)
      if (!this.canUnlock(hero, cell + board.offsets[side])) sides ^= 1 << side
    }
    return sides
  }

  /** Lifts the heroes and the moving monsters off the tiles. */
  private liftAll(): void {
    const { tiles, cells, onGrid } = this
    for (let slot = 0; slot < this.onGridCount; slot++) tiles[cells[onGrid[slot]]] &= ~OCCUPIED
    this.monsters.liftMovers()
  }
}
