import { sideOf } from '../../maze/move'
import type { Policy } from './policy'

/** Picks a hero's moves from outside the engine. */
export interface Driver {
  /** Whether the engine should keep what the hero has seen. */
  readonly hasFog?: boolean
  start?(seed: number): void
  /** Asked before anyone has moved in the turn. If it throws, the run stays as it was. */
  nextMove(): string
}

/** Makes the move that it was given last. */
export class Driven implements Policy {
  move = '.'

  constructor(readonly hero: number) {}

  choose(): number {
    return sideOf(this.move)
  }
}
