import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { BLOCK, EXIT, KEY, MONSTER, TRAP } from '../state/tiles'
import { FEARLESS } from './dangers'
import type { Policy } from './policy'
import type { MentalMap } from './scout'
import type { Toolkit } from './toolkit'
import { Way } from './way'

export interface Seeking {
  /** The bits of a tile that it goes for before it makes for an exit. */
  readonly prize?: number
  /** Whether a cell that could kill it is a wall. */
  readonly wary?: boolean
}

const [TO_PRIZE, TO_EXIT, TO_KEY, TO_NOTHING] = [0, 1, 2, 3]

/** Heads for the nearest prize, or else exit, or else key. It searches anew after any change. */
export class Seeker implements Policy, MentalMap {
  readonly nothing = TO_NOTHING
  private readonly state: RunState
  private readonly prize: number
  private bearable = FEARLESS
  private readonly notable: number
  private readonly way = new Way()
  // How things stood when that was found.
  private wayChanges = -1
  private wayBearable = FEARLESS

  constructor(
    private readonly kit: Toolkit,
    private readonly hero: number,
    private readonly seeking: Seeking,
  ) {
    this.state = kit.state
    this.prize = seeking.prize ?? 0
    this.notable = this.prize | EXIT | KEY | BLOCK | (seeking.wary ? MONSTER | TRAP : 0)
  }

  get bestHope(): number {
    return this.prize && this.state.removals.countOf(this.prize) > 0 ? TO_PRIZE : TO_EXIT
  }

  forget(): void {
    this.wayChanges = -1
  }

  choose(cell: number): number {
    const { kit, state, way, hero } = this
    const bearable = (this.bearable = this.seeking.wary ? kit.dangers.bearableBy(hero) : FEARLESS)
    const isCurrent = this.wayChanges === state.changes && this.wayBearable === bearable
    if (!isCurrent || !(way.isEmpty || way.sidesFrom(cell))) {
      kit.scout.findWay(this, cell, way)
      // What is under its feet becomes a target as soon as it steps off.
      this.wayChanges = this.rankOf(cell) === TO_NOTHING ? state.changes : -1
      this.wayBearable = bearable
    }
    if (!way.isEmpty) return kit.evenSide(way.sidesFrom(cell))
    return kit.randomSide(hero, cell, kit.dangers.deadlySides(hero, cell, bearable))
  }

  stepFrom(cell: number, side: number): number {
    const end = this.state.steps.walk(this.hero, cell, side)
    return end !== NOWHERE && this.fears(end) ? NOWHERE : end
  }

  isNotable(cell: number): boolean {
    return (this.state.tiles[cell] & this.notable) !== 0
  }

  shuns(cell: number): boolean {
    return this.fears(cell) || !this.state.steps.admits(this.hero, cell)
  }

  private fears(cell: number): boolean {
    return this.bearable !== FEARLESS && this.kit.dangers.costOf(cell, this.hero) > this.bearable
  }

  rankOf(cell: number): number {
    const tile = this.state.tiles[cell]
    return tile & this.prize ? TO_PRIZE : tile & EXIT ? TO_EXIT : tile & KEY ? TO_KEY : TO_NOTHING
  }

  canCross(cell: number): boolean {
    return !(this.state.tiles[cell] & EXIT)
  }
}
