import { WAIT } from '../../maze/move'
import { opposite } from '../../topology/cells'
import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import type { Policy } from './policy'
import type { Toolkit } from './toolkit'

/** By side, in the order up, left, right, down: the side that is on one's left when facing it. */
const LEFT_OF = [1, 3, 0, 2]

/** Keeps its left hand on the wall. With no wall at hand, it walks straight on until it finds one. */
export class WallFollower implements Policy {
  protected readonly state: RunState
  private readonly facings: Uint8Array
  private readonly offsets: Int32Array

  constructor(
    { state, facings }: Toolkit,
    protected readonly hero: number,
  ) {
    this.state = state
    this.facings = facings
    this.offsets = state.board.offsets
  }

  choose(cell: number): number {
    const { hero, facings, offsets } = this
    const sides = this.openSides(cell)
    if (sides === 0) return WAIT
    const facing = facings[hero]
    const left = LEFT_OF[facing]
    const hasPassedCorner =
      sides & (1 << left) && !(this.openSides(cell + offsets[left]) & (1 << opposite(facing)))
    let side = hasPassedCorner ? left : facing
    while (!(sides & (1 << side))) side = opposite(LEFT_OF[side])
    return (facings[hero] = side)
  }

  protected openSides(cell: number): number {
    return this.state.sidesFor(this.hero, cell)
  }
}

/** What it would have to push or use is a wall to it. */
export class PuzzleWallFollower extends WallFollower {
  protected override openSides(cell: number): number {
    const { state } = this
    let sides = 0
    for (let side = 0; side < 4; side++) {
      if (state.steps.walk(this.hero, cell, side) !== NOWHERE) sides |= 1 << side
    }
    return sides
  }
}
