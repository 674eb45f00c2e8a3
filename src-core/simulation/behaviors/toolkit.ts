import { rollSlot, SIDE_TABLES } from '../state/dice'
import type { RunState } from '../state/run-state'
import { SIDES } from '../state/tiles'
import { Dangers } from './dangers'
import { Lookout } from './lookout'
import { NearScout } from './near-scout'
import { Targets } from './tables/targets'
import { RouteKeeper } from './tables/route-keeper'
import { Scout } from './scout'

/** What heroes carry in their heads from one turn to the next. */
export interface Minds {
  readonly facings: Uint8Array
  readonly memories: readonly Int32Array[]
}

/** What the behaviors of one engine's heroes share. The larger parts are made when first needed. */
export class Toolkit {
  /** Rises whenever the run jumps to another turn, which voids what was worked out in it. */
  era = 1
  /** About how many runs the engine will play. */
  plannedRuns = Infinity
  /** Whether some policy has just become aimless. */
  hasNewAimless = false
  readonly dangers: Dangers
  readonly lookout: Lookout
  /** By hero: the side that a wall follower faces. */
  readonly facings: Uint8Array
  private readonly randomSides: Int8Array
  private readonly triesAny: boolean
  private readonly targetKinds = new Map<number, Targets>()
  private madeRoutes?: RouteKeeper
  private madeScout?: Scout
  private madeNearScout?: NearScout

  constructor(readonly state: RunState) {
    this.randomSides = SIDE_TABLES[state.board.rules.wander]
    this.triesAny = state.board.rules.wander === 'any'
    this.dangers = new Dangers(state)
    this.lookout = new Lookout(state)
    this.facings = new Uint8Array(state.cells.length)
  }

  targetsOf(target: number): Targets {
    const { board, removals } = this.state
    if (!this.targetKinds.has(target))
      this.targetKinds.set(target, new Targets(board, target, removals.countOf(target)))
    return this.targetKinds.get(target)!
  }

  get routes(): RouteKeeper {
    return (this.madeRoutes ??= new RouteKeeper(this.state, this.dangers, this))
  }

  get scout(): Scout {
    return (this.madeScout ??= new Scout(this.state))
  }

  get nearScout(): NearScout {
    return (this.madeNearScout ??= new NearScout(this.state, this.lookout.views.floor))
  }

  /** For a new run. */
  reset(): void {
    this.era++
    this.facings.fill(0)
  }

  snapshot(): Minds {
    return { facings: this.facings.slice(), memories: this.lookout.snapshot() }
  }

  restore({ facings, memories }: Minds): void {
    this.era++
    this.facings.set(facings)
    this.lookout.restore(memories)
  }

  /** Rolls for one of `sides`. */
  evenSide(sides: number): number {
    return SIDE_TABLES.open[rollSlot(sides, this.state.random.twelfth())]
  }

  /** Rolls by the rule `wander`, as if only `sides` were open. */
  wanderAmong(sides: number): number {
    return this.randomSides[rollSlot(sides, this.state.random.twelfth())]
  }

  /** A plain random step, in which the `shunned` sides are walls. */
  randomSide(hero: number, cell: number, shunned = 0): number {
    return this.wanderAmong((this.triesAny ? SIDES : this.state.sidesFor(hero, cell)) & ~shunned)
  }
}
