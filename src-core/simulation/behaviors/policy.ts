import type { Bearing } from './tables/bearing'

/** How one hero chooses its steps. */
export interface Policy {
  /** A side, or `WAIT`. */
  choose(cell: number): number
  /** For one whose choice is a roll among some sides: those. It draws nothing. */
  sidesFrom?(cell: number): number
  /** The bearing that gave those, if nothing on its way can stop the hero as it is now. */
  readonly guide?: Bearing | null
  /** The run has jumped to another turn, or another has moved the hero, which voids what it has worked out. */
  forget?(): void
  /** Whether it takes any safe step, until a fight, a trap, an item or a door changes that. */
  readonly isLost?: boolean
  /** Whether it will only take random steps for the rest of the run. */
  readonly isAimless?: boolean
  /** The last turn on which it has a move to make, if there is one. */
  readonly lastTurn?: number
}
