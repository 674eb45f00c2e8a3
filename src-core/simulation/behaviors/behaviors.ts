import { sideOf } from '../../maze/move'
import { ALIVE } from '../outcome'
import type { RunState } from '../state/run-state'
import { Driven, type Driver } from './driven'
import { policyFor } from './policies'
import type { Policy } from './policy'
import { Toolkit, type Minds } from './toolkit'

/** Asking a driver is taken to last as long as this many steps. */
const EFFORT_OF_ASKING = 2000

/**
 * How the heroes step. In `wander` they will only ever take plain random steps. In `seek` each
 * rolls once a turn too, but among sides that it picks.
 */
export type Gait = 'wander' | 'seek' | 'mixed'

/** Chooses the heroes' steps. */
export class Behaviors {
  readonly kit: Toolkit
  private readonly policies: (Policy | null)[]
  private areAllRandom: boolean
  /** By hero: the chance of a random step in place of its policy's. */
  private readonly noises: Float64Array
  private readonly drivers: [Driven, Driver][] = []

  constructor(private readonly state: RunState) {
    const { heroes } = state.board
    this.kit = new Toolkit(state)
    this.policies = heroes.map((_, hero) => policyFor(this.kit, hero))
    this.areAllRandom = this.policies.every((policy) => policy === null)
    this.noises = Float64Array.from(heroes, ({ behavior, noise }) =>
      behavior === 'script' ? 0 : noise,
    )
  }

  start(seed: number): void {
    this.kit.reset()
    if (!this.areAllRandom) for (const policy of this.policies) policy?.forget?.()
    for (const [, driver] of this.drivers) driver.start?.(seed)
  }

  restore(minds: Minds): void {
    this.kit.restore(minds)
    for (const policy of this.policies) policy?.forget?.()
  }

  /** Has a hero follow a policy in place of its own behavior, with no noise. */
  replace(hero: number, policy: Policy): void {
    this.policies[hero] = policy
    this.noises[hero] = 0
    this.areAllRandom = false
  }

  drive(hero: number, driver: Driver): void {
    const driven = new Driven(hero)
    this.replace(hero, driven)
    this.drivers.push([driven, driver])
    if (driver.hasFog) this.kit.lookout.keepMemory(hero)
  }

  /** Gets the coming turn's moves from the drivers, but for heroes who are `given` theirs. */
  askDrivers(given?: ReadonlyMap<number, string>): void {
    for (let at = 0; at < this.drivers.length; at++) {
      const [driven, driver] = this.drivers[at]
      if (this.state.fates[driven.hero] !== ALIVE || given?.has(driven.hero)) continue
      driven.move = driver.nextMove()
      this.state.effort += EFFORT_OF_ASKING
    }
  }

  /** Of the heroes now on the grid. */
  gait(): Gait {
    const { onGrid, onGridCount, board } = this.state
    this.kit.hasNewAimless = false
    if (this.areAllRandom) return 'wander'
    let gait: Gait = 'wander'
    for (let slot = 0; slot < onGridCount; slot++) {
      const policy = this.policies[onGrid[slot]]
      if (policy === null) continue
      if (!policy.sidesFrom || this.noises[onGrid[slot]] > 0) return 'mixed'
      if (!policy.isAimless) gait = 'seek'
    }
    return gait === 'seek' && board.rules.wander !== 'open' ? 'mixed' : gait
  }

  policyOf(hero: number): Policy | null {
    return this.policies[hero]
  }

  /** Whether no hero on the grid had anywhere to head for, when it was last asked. */
  areAllLost(): boolean {
    const { onGrid, onGridCount } = this.state
    for (let slot = 0; slot < onGridCount; slot++) {
      if (this.policies[onGrid[slot]]?.isLost === false) return false
    }
    return true
  }

  /** The turn on which the heroes now on the grid run out of moves, if they do. */
  lastTurn(): number {
    const { onGrid, onGridCount } = this.state
    let last = 0
    for (let slot = 0; slot < onGridCount && last < Infinity; slot++) {
      last = Math.max(last, this.policies[onGrid[slot]]?.lastTurn ?? Infinity)
    }
    return last
  }

  /** Fills in, by place in `onGrid`, each hero's side for this turn. Some may be `given` theirs. */
  choose(sides: Int8Array, given?: ReadonlyMap<number, string>): void {
    const { onGrid, onGridCount } = this.state
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      const move = given?.get(hero)
      sides[slot] = move === undefined ? this.chooseFor(hero) : sideOf(move)
      if (move !== undefined) this.policies[hero]?.forget?.()
    }
  }

  chooseFor(hero: number): number {
    const { cells, random } = this.state
    const policy = this.policies[hero]
    const noise = this.noises[hero]
    return policy === null || (noise > 0 && random.fraction() < noise)
      ? this.kit.randomSide(hero, cells[hero])
      : policy.choose(cells[hero])
  }
}
