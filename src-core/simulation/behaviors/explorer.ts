import type { RunState } from '../state/run-state'
import { DOOR, EXIT, MONSTER, PORTAL, TRAP } from '../state/tiles'
import { FEARLESS } from './dangers'
import { LOOT, SEEN, TRIED, WALL, type Memory } from './memory'
import type { Policy } from './policy'
import { BLOCKED, type MentalMap } from './scout'
import type { Toolkit } from './toolkit'

// What it heads for, the best first.
const [TO_LOOT, TO_EXIT, TO_UNSEEN, TO_NEW_PORTAL, TO_NOTHING] = [0, 1, 2, 3, 4]

/** Goes only by what it has seen: to loot, or else an exit, or else somewhere new. */
export class Explorer implements Policy, MentalMap {
  readonly nothing = TO_NOTHING
  private readonly state: RunState
  private readonly memory: Memory
  private bearable = FEARLESS
  /** By cell: the moving monsters in sight, while any could matter. */
  private readonly movers = new Map<number, number>()
  /** From each cell on the way to the sides that lead on, and what it knew when it found that. */
  private readonly way = new Map<number, number>()
  private wayVersion = -1
  private wayHealth = 0
  private hasNoWay = false

  constructor(
    private readonly kit: Toolkit,
    private readonly hero: number,
  ) {
    this.state = kit.state
    this.memory = kit.lookout.keepMemory(hero)
  }

  get bestHope(): number {
    return this.memory.loot.size > 0 ? TO_LOOT : this.memory.exits.size > 0 ? TO_EXIT : TO_UNSEEN
  }

  private get version(): number {
    return this.hasNoWay ? this.memory.discoveries : this.memory.version
  }

  step(cell: number): number {
    const { kit, way } = this
    const health = this.state.health[this.hero]
    const hadMovers = this.movers.size > 0
    this.bearable = kit.dangers.bearableBy(this.hero)
    this.spotMovers()
    // Whatever it takes or unlocks changes its memory too.
    const isCurrent = this.wayVersion === this.version && this.wayHealth === health
    if (!isCurrent || hadMovers || this.movers.size > 0 || !(way.has(cell) || this.hasNoWay)) {
      this.hasNoWay = !kit.scout.findWay(this, cell, way)
      // A portal under its feet becomes a goal as soon as it steps off.
      this.wayVersion = this.rankOf(cell) === TO_NEW_PORTAL ? -1 : this.version
      this.wayHealth = health
    }
    return this.hasNoWay ? kit.randomStep(this.enterableSides(cell)) : kit.evenStep(way.get(cell)!)
  }

  landing(cell: number): number {
    const known = this.memory.at(cell)
    if (!(known & (WALL | TRIED | DOOR | MONSTER | TRAP)) && this.movers.size === 0) return cell
    const landing = known & TRIED ? this.state.board.topology.landing(cell) : cell
    const bits = this.memory.at(landing)
    if (bits & WALL || (bits & DOOR && !this.state.canUnlock(this.hero, landing))) return BLOCKED
    return this.bearable !== FEARLESS && this.costOf(landing, bits) > this.bearable
      ? BLOCKED
      : landing
  }

  rankOf(cell: number): number {
    const bits = this.memory.at(cell)
    if (!(bits & SEEN)) return TO_UNSEEN
    if (bits & PORTAL && !(bits & TRIED)) return TO_NEW_PORTAL
    return bits & LOOT ? TO_LOOT : bits & EXIT ? TO_EXIT : TO_NOTHING
  }

  betterThan(rank: number): Iterable<number> | null {
    const { loot, exits } = this.memory
    return rank === TO_EXIT ? loot : rank === TO_UNSEEN ? [...loot, ...exits] : null
  }

  canCross(cell: number): boolean {
    return this.rankOf(cell) === TO_NOTHING
  }

  private costOf(cell: number, bits: number): number {
    const { traps, trapOn, monsterOn } = this.state.board
    const monster = this.movers.get(cell) ?? (bits & MONSTER ? monsterOn[cell] : -1)
    const trap = bits & TRAP ? traps[trapOn[cell]].damage : 0
    return monster < 0 ? trap : trap + this.kit.dangers.fightCost(monster, this.hero)
  }

  private spotMovers(): void {
    const { monsters, board } = this.state
    const { inSight } = this.memory
    if (this.movers.size > 0) this.movers.clear()
    if (this.bearable === FEARLESS || board.movers.length === 0) return
    for (let at = 0; at < inSight.length; at++) {
      if (monsters.isMoverOn(inSight[at])) this.movers.set(inSight[at], monsters.on(inSight[at]))
    }
  }

  private enterableSides(cell: number): number {
    let sides = this.state.sidesFor(this.hero, cell)
    for (let side = 0; side < 4; side++) {
      if (!(sides & (1 << side))) continue
      if (this.landing(cell + this.state.board.offsets[side]) === BLOCKED) sides ^= 1 << side
    }
    return sides
  }
}
