import { NO_KEY } from '../../topology/topology'
import type { Board } from './board'
import { Keyrings } from './keyrings'
import { DOOR, GOLD, ITEM, KEY, MONSTER, REMOVABLE } from './tiles'

/** A removal is two numbers: its cell with the bits that it cleared, and the hero who did it. */
const BITS_SHIFT = Math.log2(DOOR) | 0
const CELL_SHIFT = 5

/**
 * What a run uses up, and what heroes gain by it: gold, standing monsters, items and locked doors.
 * Each goes once, so the list of removals is bounded by the level, and is all that undoing needs.
 */
export class Stock {
  pilesLeft: number
  /** Those that move are counted here too, though `Monsters` takes them off the grid. */
  monstersLeft: number
  itemsLeft: number
  keysLeft: number
  doorsLeft: number

  // By hero.
  readonly attack: Float64Array
  readonly defense: Float64Array
  readonly keys: Keyrings

  /** The number of removals so far. */
  count = 0
  private readonly removals: Int32Array

  constructor(
    private readonly board: Board,
    private readonly tiles: Int32Array,
  ) {
    const { heroes, piles, monsters, items, doors } = board
    this.pilesLeft = piles
    this.monstersLeft = monsters.length
    this.itemsLeft = items.length
    this.keysLeft = items.filter(({ key }) => key !== '').length
    this.doorsLeft = doors.length
    this.attack = Float64Array.from(heroes, ({ attack }) => attack)
    this.defense = Float64Array.from(heroes, ({ defense }) => defense)
    this.keys = new Keyrings(heroes.length)
    this.removals = new Int32Array(2 * (piles + monsters.length + items.length + doors.length))
  }

  /** Whether no gold, monster or item is left. */
  get isBare(): boolean {
    return this.pilesLeft + this.monstersLeft + this.itemsLeft === 0
  }

  /** Falls whenever what stands in a hero's way, or what it can get past, may have changed. */
  get obstaclesLeft(): number {
    return this.doorsLeft + this.keysLeft + this.monstersLeft + this.itemsLeft
  }

  /** How many things are left of those that these bits of a tile mark. */
  countOf(bits: number): number {
    if (bits & GOLD) return this.pilesLeft + (bits & ITEM ? this.itemsLeft : 0)
    return bits & MONSTER ? this.monstersLeft : bits & KEY ? this.keysLeft : this.board.exits.length
  }

  /** The removals so far. It is a view of a list that only grows, so it costs nothing. */
  get history(): Int32Array {
    return this.removals.subarray(0, 2 * this.count)
  }

  cellAt(removal: number): number {
    return this.removals[2 * removal] >> CELL_SHIFT
  }

  /** Which of the bits of a tile a removal cleared. */
  bitsAt(removal: number): number {
    return (this.removals[2 * removal] << BITS_SHIFT) & REMOVABLE
  }

  /** Has `hero` take one thing off a cell: `GOLD`, `MONSTER`, `DOOR`, or `ITEM` with its `KEY`. */
  remove(cell: number, bits: number, hero: number): void {
    const at = 2 * this.count++
    this.removals[at] = (cell << CELL_SHIFT) | (bits >> BITS_SHIFT)
    this.removals[at + 1] = hero
    this.tiles[cell] &= ~bits
    this.account(cell, bits, hero, 1)
  }

  /** Puts back all but the first `keep` removals. */
  rewind(keep: number): void {
    while (this.count > keep) {
      const removal = --this.count
      const cell = this.cellAt(removal)
      const bits = this.bitsAt(removal)
      this.tiles[cell] |= bits
      this.account(cell, bits, this.removals[2 * removal + 1], -1)
    }
  }

  /** Goes to an earlier or later `history` of the same run. */
  restore(history: Int32Array): void {
    this.rewind(history.length / 2)
    for (let at = 2 * this.count; at < history.length; at += 2) {
      const bits = (history[at] << BITS_SHIFT) & REMOVABLE
      this.remove(history[at] >> CELL_SHIFT, bits, history[at + 1])
    }
  }

  /** @param times 1 for a removal, and −1 to undo it. */
  private account(cell: number, bits: number, hero: number, times: number): void {
    // Without branches for the two commonest, which come in no order that a processor can foresee.
    this.pilesLeft -= times & (-(bits & GOLD) >> 31)
    this.monstersLeft -= times & (-(bits & MONSTER) >> 31)
    if (bits & ITEM) this.accountForItem(cell, bits, hero, times)
    else if (bits & DOOR) this.accountForDoor(cell, hero, times)
  }

  private accountForItem(cell: number, bits: number, hero: number, times: number): void {
    const { items, itemOn, topology } = this.board
    const item = itemOn[cell]
    const key = bits & KEY ? topology.itemKeys[item] : NO_KEY
    this.itemsLeft -= times
    this.attack[hero] += times * items[item].attack
    this.defense[hero] += times * items[item].defense
    if (key === NO_KEY) return
    this.keysLeft -= times
    this.keys.add(hero, key, times)
  }

  private accountForDoor(cell: number, hero: number, times: number): void {
    const { doors, topology } = this.board
    this.doorsLeft -= times
    if (doors[topology.doorOn[cell]].spends) this.keys.add(hero, topology.keyFor(cell), -times)
  }
}
