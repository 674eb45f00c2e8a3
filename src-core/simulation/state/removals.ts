import type { Board } from './board'
import { DOOR, GOLD, ITEM, KEY, MONSTER, REMOVABLE } from './tiles'

/** A removal is one number: its cell, and the bits that it cleared there. */
const BITS_SHIFT = Math.log2(DOOR) | 0
const CELL_SHIFT = 5

export const removalOf = (cell: number, bits: number): number =>
  (cell << CELL_SHIFT) | (bits >> BITS_SHIFT)
export const cellIn = (removal: number): number => removal >> CELL_SHIFT
export const bitsIn = (removal: number): number => (removal << BITS_SHIFT) & REMOVABLE

/**
 * What a run has used up: gold, standing monsters, items and locked doors. Each goes once, so the
 * list is bounded by the level, and to go back costs only what was taken.
 */
export class Removals {
  pilesLeft: number
  /** Those that move or are absent count too, though `Monsters` keeps track of them. */
  monstersLeft: number
  itemsLeft: number
  keysLeft: number
  doorsLeft: number

  count = 0
  list: Int32Array
  /** So many at the head of the list are in snapshots, and must not be written over. */
  private sharedCount = 0

  constructor(
    private readonly board: Board,
    private readonly tiles: Int32Array,
  ) {
    const { piles, monsters, items, doors } = board
    this.pilesLeft = piles
    this.monstersLeft = monsters.length
    this.itemsLeft = items.length
    this.keysLeft = items.filter(({ key }) => key !== '').length
    this.doorsLeft = doors.length
    this.list = new Int32Array(piles + monsters.length + items.length + doors.length)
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

  /** A view of the list, which costs nothing and holds for good. */
  snapshot(): Int32Array {
    this.sharedCount = this.count
    return this.list.subarray(0, this.count)
  }

  /** Takes one thing off a cell: `GOLD`, `MONSTER`, `DOOR`, or `ITEM` with its `KEY`. */
  remove(cell: number, bits: number): void {
    this.list[this.count++] = removalOf(cell, bits)
    this.tiles[cell] &= ~bits
    this.account(bits, 1)
  }

  /** Takes a thing off its cell or puts it back, outside the list: for a search, which keeps its own. */
  setRemoved(removal: number, isRemoved: boolean): void {
    const bits = bitsIn(removal)
    const cell = cellIn(removal)
    this.tiles[cell] = isRemoved ? this.tiles[cell] & ~bits : this.tiles[cell] | bits
    this.account(bits, isRemoved ? 1 : -1)
  }

  /** Puts back all but the first `keep`. */
  rewind(keep: number): void {
    const { list } = this
    while (this.count > keep) this.setRemoved(list[--this.count], false)
    if (keep >= this.sharedCount) return
    this.list = new Int32Array(list.length)
    this.list.set(list.subarray(0, keep))
    this.sharedCount = 0
  }

  /** Goes to a snapshot of any run of the level. */
  restore(snapshot: Int32Array): void {
    const { list } = this
    const most = Math.min(this.count, snapshot.length)
    let common = 0
    while (common < most && list[common] === snapshot[common]) common++
    this.rewind(common)
    for (let at = common; at < snapshot.length; at++) {
      this.remove(cellIn(snapshot[at]), bitsIn(snapshot[at]))
    }
  }

  /** @param times 1 for a removal, and −1 to undo it. */
  private account(bits: number, times: number): void {
    // Without branches for the two commonest, which come in no order that a processor can foresee.
    this.pilesLeft -= times & (-(bits & GOLD) >> 31)
    this.monstersLeft -= times & (-(bits & MONSTER) >> 31)
    if (!(bits & (ITEM | DOOR))) return
    if (bits & DOOR) this.doorsLeft -= times
    if (bits & ITEM) this.itemsLeft -= times
    if (bits & KEY) this.keysLeft -= times
  }
}
