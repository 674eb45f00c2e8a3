/** How one hero chooses its steps. A step is what it adds to a cell's index: zero to stay. */
export interface Policy {
  step(cell: number): number
  /** For one whose `step` is a roll among some sides: those. It draws nothing. */
  sidesFrom?(cell: number): number
  /** The run has jumped to another turn, or another has moved the hero, which voids what it has worked out. */
  forget?(): void
  /** Whether it will only take random steps for the rest of the run. */
  readonly isAimless?: boolean
  /** The last turn on which it has a move to make, if there is one. */
  readonly lastTurn?: number
}
