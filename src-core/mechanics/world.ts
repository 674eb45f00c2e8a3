// All that a mechanic can see and do in a run. The engine is the one implementation.
// Searches take it that more health, attack, defense or gold never hurts a hero.

/** Who takes a step: a hero, by its place in the level's list, or one of these. */
export const A_MONSTER = -1
export const A_BLOCK = -2

export type EventType =
  | 'collect'
  | 'fight'
  | 'slain'
  | 'outmatched'
  | 'clash'
  | 'escape'
  | 'trap'
  | 'fatal-trap'
  | 'take'
  | 'unlock'
  | 'portal'
  | 'push'
  | 'fill'
  | 'pull'
  | 'read'
  | 'buy'
  | 'signal'

/** A thing in a run. */
export interface Piece<Thing = object> {
  readonly thing: Thing
  /** Its place in the level's list. */
  readonly index: number
  /** Where it starts. */
  readonly cell: number
}

export interface Gains {
  readonly health: number
  readonly attack: number
  readonly defense: number
}

export interface World {
  // By hero.
  readonly wallets: ArrayLike<number>
  readonly attack: ArrayLike<number>
  readonly defense: ArrayLike<number>

  /** The number that a piece keeps through a run, from 0. Its mechanic says how many `stateBits`. */
  stateOf(piece: Piece): number
  setState(piece: Piece, value: number): void
  /** Takes it off the grid for good. */
  useUp(piece: Piece): void
  isUsedUp(piece: Piece): boolean
  hasBlock(cell: number): boolean
  /** Whether a hero, a monster or a block is there. */
  isOccupied(cell: number): boolean

  holdsKeyOf(hero: number, piece: Piece): boolean
  spendKeyOf(hero: number, piece: Piece): void
  /** Gives the piece's key and gains. The result is the health that there was room for. */
  give(hero: number, piece: Piece<Gains>): number
  earn(hero: number, gold: number): void
  pay(hero: number, gold: number): void
  /** Says whether the hero lives. */
  hurt(hero: number, damage: number, by: Piece): boolean
  slay(hero: number, by: Piece): void
  escape(hero: number): void

  /** Draws nothing if the two are the same. */
  rollDamage(least: number, most: number): number
  /** Tells whoever watches the run. `amount` is the health that was lost or gained. */
  note(type: EventType, hero: number, index?: number, amount?: number): void
}

/** What the things of a kind do. None of it is asked while a thing is absent or used up. */
export interface Play<Thing = object> {
  /** Nobody enters its cell or sees through it. */
  readonly isWall?: true
  readonly isOpaque?: true
  /** Monsters and blocks stay off its cell, even while it is absent. */
  readonly isForHeroes?: true
  /** Heroes and blocks slide over it. */
  readonly isSlippery?: true
  /** It can be used up, and is none of door, item and monster. */
  readonly vanishes?: true
  readonly stateBits?: number
  /** Those that give the same name, if not empty, have one state between them. */
  sharesStateAs?(thing: Thing): string

  /** Whether it keeps `who` off its cell. */
  bars?(world: World, piece: Piece<Thing>, who: number): boolean
  /** Whether nothing may step onto it or off it through this side. */
  forbids?(thing: Thing, side: number): boolean
  /** A hero steps into it, and stays where it is. Unless it `canUse` it, the step is ignored. */
  use?(world: World, piece: Piece<Thing>, hero: number): void
  canUse?(world: World, piece: Piece<Thing>, hero: number): boolean
  /** A living hero is on its cell. `stepped` is false if it waited, or its step was ignored. */
  meet?(world: World, piece: Piece<Thing>, hero: number, stepped: boolean): void
  /** A hero has pushed a block onto it, which is then gone. */
  swallow?(world: World, piece: Piece<Thing>, hero: number): void

  /** Whether it sends its signal. This is asked of an absent one too. */
  isOn?(world: World, piece: Piece<Thing>): boolean
  /** Whether `isOn` minds where nobody stands, and so stays the same on a turn of mere steps. */
  ignoresSteps?(thing: Thing): boolean
  /** Whether only a block turns it on, which a level without exits then asks for. */
  wantsBlock?(thing: Thing): boolean
}
