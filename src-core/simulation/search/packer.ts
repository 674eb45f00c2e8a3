import { lowestBit } from '../../bits'
import { ALIVE } from '../outcome'
import type { Board } from '../state/board'
import { removalOf } from '../state/removals'
import type { RunState } from '../state/run-state'
import { GOLD, OCCUPIED, occupiedOn } from '../state/tiles'
import { readField, WordLayout, writeField } from '../state/words'

// A packed state begins with the generator's words and the hero's health. Its key is the rest.
export const HEALTH = 4
export const CELL = 5
const [WALLET, ATTACK, DEFENSE] = [6, 7, 8]
const LARGEST = 2 ** 31 - 1
const MOST_WORDS = 4096

/** What can be taken off the grid, but for monsters that are kept track of one by one. */
function removablesOf({ pieces, movers, tiles }: Board, tracksGold: boolean): number[] {
  const tracked = new Set(movers)
  const standing = pieces.monsters.filter(({ index }) => !tracked.has(index))
  const all = [...standing, ...pieces.items, ...pieces.doors].map(({ cell, mark }) =>
    removalOf(cell, mark),
  )
  for (let cell = 0; tracksGold && cell < tiles.length; cell++) {
    if (tiles[cell] & GOLD) all.push(removalOf(cell, GOLD))
  }
  return all
}

/** By key: the most that the hero could hold. */
function mostKeysOf({ heroes, pieces, shops, topology }: Board, hero: number): Map<number, number> {
  const most = new Map<number, number>()
  const add = (key: number, count: number) =>
    key >= 0 && most.set(key, (most.get(key) ?? 0) + count)
  for (const name of heroes[hero].keys) add(topology.keyNumbers.get(name)!, 1)
  for (const { key } of pieces.items) add(key, 1)
  for (const { key, index } of pieces.shops) add(key, shops[index].prices.length)
  return most
}

/** What all the items and all the sales would add to one of a hero's numbers. */
export const gainsOf = (
  { items, shops }: Pick<Board, 'items' | 'shops'>,
  gain: 'health' | 'attack' | 'defense',
): number =>
  items.reduce((sum, item) => sum + item[gain], 0) +
  shops.reduce((sum, shop) => sum + shop[gain] * shop.prices.length, 0)

/** The most by which a wallet can come to differ from what it began with. */
const mostGoldChange = ({ mostGold, heroes, shops }: Board): number =>
  shops.flatMap(({ prices }) => prices).reduce((sum, price) => sum + price, 0) +
  heroes.reduce((gains, { gold }) => gains - gold, mostGold)

/**
 * Turns the state of a run with one hero into a few words and back, at the cost of what differs.
 * Any two can be loaded in any order, and two that play alike are equal.
 */
export class Packer {
  readonly width: number
  /** The state that was last loaded, and the one that was last packed. */
  readonly loaded: Int32Array
  readonly packed: Int32Array
  private readonly removables: number[]
  private readonly bitOf: Map<number, number>
  private readonly keyFields: (readonly [key: number, field: number])[]
  private readonly hasWallet: boolean
  private readonly firstGold: number
  private readonly hasGear: boolean
  // Where each part begins.
  private readonly moversAt: number
  private readonly blocksAt: number
  private readonly wordsAt: number
  private readonly keysAt: number
  private readonly removedAt: number
  /** The keyrings' count of changes when they last matched `loaded`. */
  private keyChanges = -1

  /** Whether a board's states fit. */
  static fits(board: Board, tracksGold: boolean): boolean {
    const { heroes, movers, blocks, words, monsters, items, doors, piles, topology } = board
    const most = (gain: 'attack' | 'defense') =>
      heroes.reduce((most, hero) => Math.max(most, hero[gain]), 0) + gainsOf(board, gain)
    const bits = monsters.length + items.length + doors.length + (tracksGold ? piles : 0)
    const width =
      2 * movers.length + blocks.length + words.length + (bits + 8 * topology.keyNames.length) / 32
    return (
      width < MOST_WORDS &&
      Math.max(most('attack'), most('defense'), tracksGold ? mostGoldChange(board) : 0) < LARGEST
    )
  }

  /** @param state Of no other use, and before turn 0. Without `tracksGold`, its gold is taken away. */
  constructor(
    private readonly state: RunState,
    private readonly hero: number,
    tracksGold: boolean,
    private readonly tracksChance: boolean,
  ) {
    const { board, tiles } = state
    for (let cell = 0; !tracksGold && cell < tiles.length; cell++) tiles[cell] &= ~GOLD
    this.removables = removablesOf(board, tracksGold)
    this.bitOf = new Map(this.removables.map((removal, bit) => [removal, bit]))
    this.hasGear = gainsOf(board, 'attack') + gainsOf(board, 'defense') > 0
    this.firstGold = board.heroes[hero].gold
    this.hasWallet = tracksGold && board.mostGold > 0
    this.moversAt = this.hasGear ? DEFENSE + 1 : this.hasWallet ? WALLET + 1 : CELL + 1
    this.blocksAt = this.moversAt + 2 * board.movers.length
    this.wordsAt = this.blocksAt + board.blocks.length
    this.keysAt = this.wordsAt + board.words.length
    const layout = new WordLayout(this.keysAt)
    this.keyFields = [...mostKeysOf(board, hero)].map(([key, most]) => [
      key,
      layout.add(32 - Math.clz32(most)),
    ])
    this.removedAt = layout.length
    this.width = this.removedAt + Math.ceil(this.removables.length / 32)
    this.loaded = new Int32Array(this.width)
    this.packed = new Int32Array(this.width)
  }

  /** Packs the state as it is now, which is `loaded` and what has happened since. */
  pack(): void {
    const { packed, loaded, state } = this
    const hasNewKeys = state.keys.changes !== this.keyChanges
    for (let at = this.keysAt; at < this.width; at++) packed[at] = loaded[at]
    this.packRest(state, hasNewKeys)
  }

  /** Packs the state of any run of the board, as if its other heroes had gone. */
  packRun(run: RunState): void {
    this.packed.fill(0)
    this.packRest(run, true)
  }

  load(from: Int32Array, start: number): void {
    const { loaded, removables, keysAt, removedAt, width } = this
    this.lift()
    for (let at = 0; at < keysAt; at++) loaded[at] = from[start + at]
    for (let at = keysAt; at < width; at++) {
      const word = from[start + at]
      if (word === loaded[at]) continue
      if (at < removedAt) this.keyChanges = -1
      for (let left = at < removedAt ? 0 : word ^ loaded[at]; left !== 0; left &= left - 1) {
        const bit = 32 * (at - removedAt) + lowestBit(left)
        this.state.removals.setRemoved(removables[bit], (word & left & -left) !== 0)
      }
      loaded[at] = word
    }
    this.place()
  }

  /** Back to `loaded`. */
  undo(): void {
    this.lift()
    this.place()
  }

  /** Puts the hero elsewhere, in the state and in `loaded`. */
  moveHero(cell: number): void {
    const { tiles, cells } = this.state
    tiles[cells[this.hero]] &= ~OCCUPIED
    tiles[(cells[this.hero] = this.loaded[CELL] = cell)] |= occupiedOn(0)
  }

  /** Whether `packed` and `loaded` differ in more than the hero's cell. */
  get hasChanged(): boolean {
    const { packed, loaded, width } = this
    for (let at = CELL + 1; at < width; at++) if (packed[at] !== loaded[at]) return true
    return packed[HEALTH] !== loaded[HEALTH]
  }

  private packRest(state: RunState, hasNewKeys: boolean): void {
    const { packed, hero, blocksAt, wordsAt } = this
    const { words, removals, blocks } = state
    if (this.tracksChance) for (let at = 0; at < HEALTH; at++) packed[at] = state.random.state[at]
    packed[HEALTH] = state.health[hero]
    packed[CELL] = state.cells[hero]
    if (this.hasWallet) packed[WALLET] = state.wallets[hero] - this.firstGold
    if (this.hasGear) {
      packed[ATTACK] = state.attack[hero]
      packed[DEFENSE] = state.defense[hero]
    }
    state.monsters.write(packed, this.moversAt)
    // Blocks are all alike, so they are sorted.
    for (let block = 0; block < blocks.cells.length; block++) {
      const cell = blocks.cells[block]
      let at = blocksAt + block
      for (; at > blocksAt && packed[at - 1] > cell; at--) packed[at] = packed[at - 1]
      packed[at] = cell
    }
    for (let at = 0; at < words.length; at++) packed[wordsAt + at] = words[at]
    if (hasNewKeys) {
      for (const [key, field] of this.keyFields)
        writeField(packed, field, state.keys.count(hero, key))
    }
    for (let at = 0; at < removals.count; at++) {
      const bit = this.bitOf.get(removals.list[at])
      if (bit !== undefined) packed[this.removedAt + (bit >> 5)] |= 1 << bit
    }
  }

  private lift(): void {
    const { tiles, cells, monsters, removals } = this.state
    tiles[cells[this.hero]] &= ~OCCUPIED
    monsters.liftMovers()
    if (removals.count > 0) removals.rewind(0)
  }

  private place(): void {
    const { state, loaded, hero } = this
    state.monsters.placeMovers(loaded, this.moversAt)
    if (differs(state.blocks.cells, loaded, this.blocksAt))
      state.blocks.restore(loaded, this.blocksAt)
    if (differs(state.words, loaded, this.wordsAt)) {
      for (let at = 0; at < state.words.length; at++) state.words[at] = loaded[this.wordsAt + at]
      state.markFleeting()
    }
    if (state.keys.changes !== this.keyChanges) this.placeKeys()
    if (this.tracksChance) for (let at = 0; at < HEALTH; at++) state.random.state[at] = loaded[at]
    if (this.hasGear) {
      state.attack[hero] = loaded[ATTACK]
      state.defense[hero] = loaded[DEFENSE]
    }
    state.wallets[hero] = this.firstGold + (this.hasWallet ? loaded[WALLET] : 0)
    state.health[hero] = loaded[HEALTH]
    state.fates[hero] = ALIVE
    state.turn = 0
    state.tiles[(state.cells[hero] = loaded[CELL])] |= occupiedOn(0)
  }

  private placeKeys(): void {
    const { keys } = this.state
    for (const [key, field] of this.keyFields) {
      const missing = readField(this.loaded, field) - keys.count(this.hero, key)
      if (missing !== 0) keys.add(this.hero, key, missing)
    }
    this.keyChanges = keys.changes
  }
}

function differs(part: Int32Array, whole: Int32Array, start: number): boolean {
  for (let at = 0; at < part.length; at++) if (part[at] !== whole[start + at]) return true
  return false
}
