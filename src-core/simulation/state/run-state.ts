import { lowestBit } from '../../bits'
import { maxHealthOf } from '../../level/hero'
import type { EventType, Gains, Piece, World } from '../../mechanics/world'
import { Random } from '../../random'
import { NO_KEY } from '../../topology/topology'
import { ALIVE, ESCAPED, isDead, SLAIN } from '../outcome'
import { Blocks } from './blocks'
import type { Board } from './board'
import { SeededDice, type Dice } from './dice'
import { Keyrings } from './keyrings'
import { GONE, Monsters } from './monsters'
import type { Observer } from './observer'
import type { BoardPiece } from './piece'
import { Removals } from './removals'
import { Steps } from './steps'
import { BESIDE_DOOR, BLOCK, DOOR, MONSTER, OCCUPIED, occupiedOn, REMOVABLE, SIDES } from './tiles'
import { Visits } from './visits'
import { NO_FIELD, readField, writeField } from './words'

/** Enough to go on from a turn of any run of the board. It never grows with the grid. */
export interface Snapshot {
  readonly turn: number
  readonly random: Int32Array
  readonly cells: Int32Array
  readonly health: Float64Array
  readonly wallets: Float64Array
  readonly attack: Float64Array
  readonly defense: Float64Array
  readonly fates: Uint8Array
  readonly keys: Int32Array
  readonly goldAdded: number
  readonly goldSpent: number
  readonly movers: Int32Array
  readonly blocks: Int32Array
  readonly words: Int32Array
  readonly removals: Int32Array
}

/** All that changes in a run. A hero is its place in the level's list, a cell its index. */
export class RunState implements World {
  readonly random = new Random(0)
  dice: Dice = new SeededDice(this.random)
  readonly tiles: Int32Array
  readonly removals: Removals
  readonly monsters: Monsters
  readonly blocks: Blocks
  /** The mechanics' and the signals' own state. */
  readonly words: Int32Array
  /** Counts every change to `words`, over all runs. */
  wordChanges = 0
  readonly steps: Steps
  /** From a tile with none of these, a step through any open side just goes there. */
  readonly ruledBits: number
  readonly visits: Visits
  readonly observers: Observer[] = []
  isGoldHeard = false
  turn = 0
  /** Work done besides the heroes' steps, over all runs, in about the time that one of those takes. */
  effort = 0
  /** What heroes brought or earned, and what they paid. */
  goldAdded = 0
  goldSpent = 0

  // By hero. One who has left the grid keeps its last values, even a wallet that is lost.
  readonly cells: Int32Array
  readonly health: Float64Array
  readonly maxHealth: Float64Array
  readonly wallets: Float64Array
  readonly attack: Float64Array
  readonly defense: Float64Array
  readonly keys: Keyrings
  readonly fates: Uint8Array
  /** What slew it in a run played from its start: a monster, or a trap counted on after those. */
  readonly slayers: Int32Array

  /** The heroes on the grid, in the level's order. */
  readonly onGrid: Int32Array
  onGridCount = 0
  /** Whether `onGrid` has heroes who have left. */
  hasDeparted = false
  private readonly firstKeys: Int32Array

  constructor(readonly board: Board) {
    const { heroes, rules, topology } = board
    this.tiles = new Int32Array(board.tiles)
    this.removals = new Removals(board, this.tiles)
    this.monsters = new Monsters(board, this.tiles, this.removals)
    this.blocks = new Blocks(board, this.tiles)
    this.words = board.words.slice()
    this.steps = new Steps(this)
    this.ruledBits = board.takesShortcuts ? BESIDE_DOOR : SIDES
    this.visits = new Visits(this.tiles)
    this.cells = new Int32Array(heroes.length)
    this.health = new Float64Array(heroes.length)
    this.maxHealth = Float64Array.from(heroes, (hero) => maxHealthOf(hero, rules))
    this.wallets = new Float64Array(heroes.length)
    this.attack = new Float64Array(heroes.length)
    this.defense = new Float64Array(heroes.length)
    this.fates = new Uint8Array(heroes.length)
    this.slayers = new Int32Array(heroes.length)
    this.onGrid = new Int32Array(heroes.length)
    this.keys = new Keyrings(heroes.length)
    heroes.forEach(({ keys }, hero) => {
      for (const key of keys) this.keys.add(hero, topology.keyNumbers.get(key)!, 1)
    })
    this.firstKeys = this.keys.snapshot()
  }

  /** Rises along a run with every change but to the heroes. */
  get changes(): number {
    const { removals, monsters, blocks, keys } = this
    const kills = this.board.monsters.length - removals.monstersLeft
    return removals.count + kills + monsters.steps + blocks.pushes + keys.changes + this.wordChanges
  }

  get isCleared(): boolean {
    const { canBeCleared, goals } = this.board
    if (!canBeCleared || !this.removals.isBare) return false
    for (let at = 0; at < goals.length; at++) if (!this.hasBlock(goals[at].cell)) return false
    return true
  }

  /** The gold that a hero holds, or took out with it. */
  goldOf(hero: number): number {
    return isDead(this.fates[hero]) ? 0 : this.wallets[hero]
  }

  /** The sides of a cell through which a hero's step would not be ignored. */
  sidesFor(hero: number, cell: number): number {
    const tile = this.tiles[cell]
    return tile & this.ruledBits ? this.ruledSides(hero, cell) : tile & SIDES
  }

  /** Whether the hero holds the key of the door on `cell`. */
  canUnlock(hero: number, cell: number): boolean {
    return this.keys.has(hero, this.board.topology.keyFor(cell))
  }

  read(field: number): number {
    return readField(this.words, field)
  }

  write(field: number, value: number): void {
    writeField(this.words, field, value)
    this.wordChanges++
  }

  stateOf(piece: Piece): number {
    return this.read((piece as BoardPiece).state)
  }

  setState(piece: Piece, value: number): void {
    this.write((piece as BoardPiece).state, value)
  }

  useUp(piece: Piece): void {
    const { cell, mark, index, usedUp } = piece as BoardPiece
    if (mark === MONSTER) return this.monsters.kill(index)
    if (usedUp !== NO_FIELD) this.write(usedUp, 1)
    if (mark & REMOVABLE) this.removals.remove(cell, mark)
    else this.tiles[cell] &= ~mark
  }

  isUsedUp(piece: Piece): boolean {
    const { cell, mark, index, usedUp } = piece as BoardPiece
    if (mark === MONSTER) return this.monsters.cellOf(index) === GONE
    if (usedUp !== NO_FIELD) return this.read(usedUp) === 1
    return (mark & REMOVABLE) !== 0 && !(this.tiles[cell] & mark)
  }

  /** Whether it is neither absent nor used up. */
  isThere(piece: BoardPiece): boolean {
    if (piece.mark === MONSTER) return this.monsters.cellOf(piece.index) >= 0
    return (piece.present === NO_FIELD || this.read(piece.present) === 1) && !this.isUsedUp(piece)
  }

  /** Brings the tiles in line with `words`. */
  markFleeting(): void {
    const { tiles } = this
    const { fleeting } = this.board
    // In two passes, since exits can share a cell.
    for (const { cell, mark } of fleeting) tiles[cell] &= ~mark
    for (const piece of fleeting) if (this.isThere(piece)) tiles[piece.cell] |= piece.mark
  }

  hasBlock(cell: number): boolean {
    return (this.tiles[cell] & BLOCK) !== 0
  }

  isOccupied(cell: number): boolean {
    return (this.tiles[cell] & (OCCUPIED | MONSTER | BLOCK)) !== 0
  }

  holdsKeyOf(hero: number, piece: Piece): boolean {
    const { key } = piece as BoardPiece
    return key !== NO_KEY && this.keys.has(hero, key)
  }

  spendKeyOf(hero: number, piece: Piece): void {
    this.keys.add(hero, (piece as BoardPiece).key, -1)
  }

  give(hero: number, piece: Piece<Gains>): number {
    const { health, attack, defense } = piece.thing
    const { key } = piece as Piece as BoardPiece
    const healed = Math.min(health, this.maxHealth[hero] - this.health[hero])
    this.health[hero] += healed
    this.attack[hero] += attack
    this.defense[hero] += defense
    if (key !== NO_KEY) this.keys.add(hero, key, 1)
    return healed
  }

  earn(hero: number, gold: number): void {
    this.wallets[hero] += gold
    this.goldAdded += gold
  }

  pay(hero: number, gold: number): void {
    this.wallets[hero] -= gold
    this.goldSpent += gold
  }

  hurt(hero: number, damage: number, by: Piece): boolean {
    if ((this.health[hero] -= damage) >= this.board.leastHealth) return true
    this.slay(hero, by)
    return false
  }

  slay(hero: number, by: Piece): void {
    const { mark, index } = by as BoardPiece
    this.slayers[hero] = mark === MONSTER ? index : this.board.monsters.length + index
    this.depart(hero, SLAIN)
  }

  escape(hero: number): void {
    this.depart(hero, ESCAPED)
  }

  rollDamage(least: number, most: number): number {
    return most > least ? this.dice.damage(least, most) : least
  }

  note(type: EventType, hero: number, index = 0, amount = 0): void {
    const { observers } = this
    for (let at = 0; at < observers.length; at++) observers[at].onEvent?.(type, hero, index, amount)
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

  /** Back to before turn 0. */
  reset(seed: number): void {
    const { heroes, startCells, words } = this.board
    this.random.reseed(seed)
    this.liftAll()
    this.removals.rewind(0)
    this.placeAll(this.monsters.start, this.blocks.start, words, this.firstKeys)
    this.turn = this.goldAdded = this.goldSpent = 0
    for (let hero = 0; hero < heroes.length; hero++) {
      const { health, gold, attack, defense } = heroes[hero]
      this.cells[hero] = startCells[hero]
      this.health[hero] = health
      this.goldAdded += this.wallets[hero] = gold
      this.attack[hero] = attack
      this.defense[hero] = defense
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
      attack: this.attack.slice(),
      defense: this.defense.slice(),
      fates: this.fates.slice(),
      keys: this.keys.snapshot(),
      goldAdded: this.goldAdded,
      goldSpent: this.goldSpent,
      movers: this.monsters.snapshot(),
      blocks: this.blocks.cells.slice(),
      words: this.words.slice(),
      removals: this.removals.snapshot(),
    }
  }

  restore(snapshot: Snapshot): void {
    this.liftAll()
    this.removals.restore(snapshot.removals)
    this.placeAll(snapshot.movers, snapshot.blocks, snapshot.words, snapshot.keys)
    this.turn = snapshot.turn
    this.goldAdded = snapshot.goldAdded
    this.goldSpent = snapshot.goldSpent
    this.random.state.set(snapshot.random)
    for (const list of ['cells', 'health', 'wallets', 'attack', 'defense', 'fates'] as const) {
      this[list].set(snapshot[list])
    }
    for (let hero = 0; hero < this.onGrid.length; hero++) this.onGrid[hero] = hero
    this.onGridCount = this.onGrid.length
    this.dropDeparted()
    const occupied = occupiedOn(this.turn)
    for (const hero of this.onGrid.subarray(0, this.onGridCount)) {
      this.tiles[this.cells[hero]] |= occupied
    }
  }

  private ruledSides(hero: number, cell: number): number {
    const { tiles, board } = this
    if (!board.takesShortcuts) return this.steps.sidesFor(hero, cell)
    const { width } = board.maze
    let sides = tiles[cell] & SIDES
    // Without a branch for each side. Through a closed one, the neighbor is the cell itself.
    const toDoors =
      (tiles[cell - (width & -(sides & 1))] & DOOR) |
      ((tiles[cell - ((sides >> 1) & 1)] & DOOR) << 1) |
      ((tiles[cell + ((sides >> 2) & 1)] & DOOR) << 2) |
      ((tiles[cell + (width & -(sides >> 3))] & DOOR) << 3)
    for (let left = (toDoors / DOOR) & sides; left !== 0; left &= left - 1) {
      const side = lowestBit(left)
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

  private placeAll(movers: Int32Array, blocks: Int32Array, words: Int32Array, keys: Int32Array) {
    this.monsters.placeMovers(movers)
    this.blocks.restore(blocks)
    this.keys.restore(keys)
    if (words.length === 0) return
    this.words.set(words)
    this.markFleeting()
  }
}
