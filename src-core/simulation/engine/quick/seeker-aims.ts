import type { DistanceTable } from '../../behaviors/tables/distance-table'
import type { Behaviors } from '../../behaviors/behaviors'
import type { RunState } from '../../state/run-state'
import { FOOTING_SHIFT, footingOn, loopLists } from './step-loop'

const { footings, aims, firstSignposts } = loopLists
const NO_AIM = -1

/**
 * Narrows each footing to the sides that its hero picks, which no other's step can change. A hero
 * with an open way to one target is not asked again until that is gone, or it has met something.
 */
export class SeekerAims {
  /** That of the first hero to have an aim. One who goes by another is asked at every turn. */
  private table: DistanceTable | null = null
  private target = 0
  private signposts: Uint8Array = new Uint8Array()
  private signpostOf: Int32Array = new Int32Array()

  constructor(
    private readonly state: RunState,
    private readonly behaviors: Behaviors,
  ) {}

  dropAim(slot: number): void {
    aims[slot] = NO_AIM
  }

  steer(): void {
    const { state, target, signposts, signpostOf } = this
    const { tiles, onGridCount } = state
    // A policy is asked in the turn that it moves in.
    state.turn++
    for (let slot = 0; slot < onGridCount; slot++) {
      const cell = footings[slot] >> FOOTING_SHIFT
      const aim = aims[slot]
      const isLed = aim !== NO_AIM && tiles[aim] & target
      const sides = isLed
        ? signposts[firstSignposts[slot] + signpostOf[cell]]
        : this.ask(slot, cell)
      footings[slot] = footingOn(cell, sides)
    }
    state.turn--
  }

  private ask(slot: number, cell: number): number {
    const { state, behaviors } = this
    const hero = state.onGrid[slot]
    state.cells[hero] = cell
    const policy = behaviors.policyOf(hero)
    if (policy === null) return state.sidesFor(hero, cell)
    const sides = policy.sidesFrom!(cell)
    const { guide } = policy
    aims[slot] = NO_AIM
    if (!guide || guide.count !== 1) return sides
    if (this.table === null) {
      this.table = guide.table
      this.target = guide.target
      this.signposts = guide.table.signposts
      this.signpostOf = guide.table.signpostOf
    }
    if (this.table !== guide.table) return sides
    aims[slot] = guide.place
    firstSignposts[slot] = guide.firstSignpost
    return sides
  }
}
