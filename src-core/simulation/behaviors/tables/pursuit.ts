import type { RunState } from '../../state/run-state'
import { Bearing } from './bearing'
import { DANGER, HINDRANCES, lockBit } from './distance-field'
import { FEARLESS } from '../dangers'
import type { Targets } from './targets'
import { Route } from './route'
import type { Toolkit } from '../toolkit'

/** One hero's way to one kind of target: from the table if that can tell, and else by a search. */
export class Pursuit {
  /** Targets only vanish, so once none could be reached with every door open, none will be. */
  isHopeless = false
  /** The bearing that gave its last answer, if that can `lead` from here on. */
  guide: Bearing | null = null
  private readonly state: RunState
  private readonly targets: Targets
  private readonly route: Route
  /** Made when the table is complete. */
  private bearing: Bearing | null = null
  private readonly minded: number
  /** Noise takes a hero off its way unseen, and a monster that moves can get in any way. */
  private readonly canBeLed: boolean
  /** A field's bits for the doors that the hero cannot open, and when that was worked out. */
  private locks = 0
  private locksCount = -1

  /** @param target The bits of a tile that mark what is sought. */
  constructor(
    private readonly kit: Toolkit,
    private readonly hero: number,
    target: number,
    wary: boolean,
  ) {
    this.state = kit.state
    this.targets = kit.targetsOf(target)
    this.route = new Route(hero, target)
    const { heroes, movers } = kit.state.board
    this.minded = wary ? HINDRANCES : HINDRANCES ^ DANGER
    this.canBeLed = heroes[hero].noise === 0 && !(wary && movers.length > 0)
  }

  forget(): void {
    this.isHopeless = this.route.isFound = false
    this.bearing?.forget()
    this.locksCount = -1
  }

  /**
   * The sides of `cell` that begin a shortest path to the nearest target, past no exit, no door
   * without its key, and no cell that may cost more than `bearable`. None if there is no path.
   */
  sidesFrom(cell: number, bearable: number): number {
    const { route } = this
    this.guide = null
    if (route.isFound) {
      const sides = this.kit.routes.follow(route, cell, bearable)
      if (route.isFound) return sides
    }
    const { table } = this.targets
    if (table === null) return this.search(cell, bearable, 0)
    const bearing = (this.bearing ??= new Bearing(
      this.state,
      table,
      this.targets.target,
      this.minded,
    ))
    const sides = bearing.follow(cell) || bearing.take(cell)
    if (sides === 0) this.isHopeless = true
    else if (this.mayBeHindered(bearing, bearable))
      return this.search(cell, bearable, bearing.distance)
    else if (this.canBeLed) this.guide = bearing
    return sides
  }

  private search(cell: number, bearable: number, nearest: number): number {
    this.isHopeless = this.state.removals.countOf(this.targets.target) === 0
    return this.isHopeless
      ? 0
      : this.kit.routes.find(this.targets, this.route, cell, bearable, nearest)
  }

  mayBeHindered({ hindrances }: Bearing, bearable: number): boolean {
    if (bearable !== FEARLESS && (hindrances & DANGER || this.state.board.movers.length > 0))
      return true
    return hindrances > DANGER && (hindrances & this.lockBits()) !== 0
  }

  private lockBits(): number {
    const { removals, board } = this.state
    const count = removals.doorsLeft + removals.keysLeft
    if (count === this.locksCount) return this.locks
    this.locksCount = count
    this.locks = 0
    for (const key of board.topology.keysOfDoors) {
      if (!this.state.keys.has(this.hero, key)) this.locks |= lockBit(key)
    }
    return this.locks
  }
}
