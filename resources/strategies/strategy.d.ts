/* eslint-disable @typescript-eslint/no-explicit-any */
// Put this file beside a strategy, and this line above its function, for completion in an editor:
// /** @type {import('./strategy').Strategy} */

/** Up, left, right, down and wait. A step into a wall or a locked door is ignored. */
export type Move = 'w' | 'a' | 'd' | 's' | '.'

export type Color = 'blue' | 'green' | 'yellow' | 'orange' | 'red' | 'purple' | 'gray'

/** (0, 0) is the top left cell. */
export interface Place {
  x: number
  y: number
}

/** A thing that may send a signal, or be there only `when` one is on ("a") or off ("!a"). */
export interface Wired extends Place {
  sends?: string
  when?: string
}

export interface Monster extends Wired {
  name: string
  damage: number
  maxDamage: number
  /** Null for one that strikes once and dies. */
  health: number | null
  defense: number
  movement: 'still' | 'wander' | 'patrol' | 'chase' | 'stalk'
  bounty?: number
}

export interface Item extends Wired {
  name: string
  key: string | null
  health: number
  attack: number
  defense: number
}

/** The run as the last turn left it. In fog, the map and the lists hold only what has been seen. */
export interface View {
  /** The hero's column, from 0 at the left. */
  x: number
  /** The hero's row, from 0 at the top. */
  y: number
  /** The turns played so far: 0 for the first move. */
  turn: number
  /** The steps that would not be ignored, in the order w, a, d, s. */
  moves: Move[]
  health: number
  maxHealth: number
  /** What the hero has collected. */
  gold: number
  /** The keys that the hero holds, sorted. */
  keys: string[]
  attack: number
  defense: number
  width: number
  height: number
  /** The run ends on this turn. */
  maxTurns: number
  /** map[y][x] is # wall, . floor, > exit, $ gold, M monster, I item, D door, ^ trap, O portal, G gate, L lever, S sign, & shop, B block, U pit, _ plate, ~ ice, A arrow or ? not seen. */
  map: string[]
  exits: Wired[]
  /** The gold that is left. */
  coins: (Place & { amount: number })[]
  /** Those alive, where they are now. */
  monsters: Monster[]
  /** Those not yet taken. */
  items: Item[]
  /** Those still locked. */
  doors: (Place & { key: string; spends: boolean })[]
  traps: (Wired & { damage: number })[]
  /** In fog, `to` is null until that cell has been seen. */
  portals: (Wired & { to: Place | null })[]
  /** Those that are shut. */
  gates: (Wired & { name: string })[]
  plates: (Wired & { name: string; heavy: boolean; on: boolean })[]
  /** A step into one pulls it, or puts it back. */
  levers: (Wired & { name: string; on: boolean })[]
  signs: (Wired & { name: string; text: string; on: boolean })[]
  /** A step into one buys at prices[state]. */
  shops: (Item & { prices: number[]; state: number; group: string })[]
  blocks: (Place & { name: string })[]
  /** Those not yet filled. */
  pits: (Place & { key: string })[]
  ice: Place[]
  arrows: (Wired & { direction: Move })[]
  /** The names of those that are on. */
  signals: string[]
  /** Colors a cell on this turn, with a short text if wanted. */
  mark(x: number, y: number, color?: Color, text?: string | number): void
}

/** `memory` is empty at the start of each run. `random` gives 0 to below 1, by the run's seed. */
export type Strategy = (view: View, memory: Record<string, any>, random: () => number) => Move
