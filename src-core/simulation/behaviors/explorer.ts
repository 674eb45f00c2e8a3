import type { RunState } from '../state/run-state'
import { NOWHERE, Steps } from '../state/steps'
import { BLOCK, DOOR, EXIT, GOLD, MONSTER, PORTAL, SIDES, TRAP } from '../state/tiles'
import { FEARLESS } from './dangers'
import { HAS_BLOCK, LOOT, SEEN, TRIED, WALL, type Memory } from './memory'
import type { Policy } from './policy'
import type { MentalMap } from './scout'
import type { Toolkit } from './toolkit'
import { Way } from './way'

// What it heads for, the best first.
const [TO_LOOT, TO_EXIT, TO_UNSEEN, TO_NEW_PORTAL, TO_NOTHING] = [0, 1, 2, 3, 4]
const NOTABLE = SEEN | LOOT | EXIT | PORTAL | HAS_BLOCK

/** The steps that a hero expects. Walls that touch what it has seen are known to it. */
class RememberedSteps extends Steps {
  constructor(
    state: RunState,
    private readonly memory: Memory,
  ) {
    super(state)
  }

  protected override tileAt(cell: number): number {
    const known = this.memory.at(cell)
    const unknown = SIDES | (known & TRIED ? 0 : PORTAL)
    return (this.tiles[cell] & SIDES) | (known & ~unknown) | (known & HAS_BLOCK ? BLOCK : 0)
  }
}

/** Goes only by what it has seen: to loot, or else an exit, or else somewhere new. */
export class Explorer implements Policy, MentalMap {
  readonly nothing = TO_NOTHING
  private readonly state: RunState
  private readonly memory: Memory
  /** Null on a board that takes shortcuts. */
  private readonly steps: Steps | null
  private bearable = FEARLESS
  /** By cell: the moving monsters in sight, while any could matter. */
  private readonly movers = new Map<number, number>()
  private readonly way = new Way()
  /** How things stood when it last chose. */
  private era = 0
  private changesWeighed = 0
  private wordChanges = 0
  private stoodOnGoal = false

  constructor(
    private readonly kit: Toolkit,
    private readonly hero: number,
  ) {
    this.state = kit.state
    this.memory = kit.lookout.keepMemory(hero)
    this.steps = kit.state.board.takesShortcuts ? null : new RememberedSteps(kit.state, this.memory)
  }

  get bestHope(): number {
    return this.memory.loot.size > 0 ? TO_LOOT : this.memory.exits.size > 0 ? TO_EXIT : TO_UNSEEN
  }

  choose(cell: number): number {
    const { kit, way, state } = this
    const bearable = kit.dangers.bearableBy(this.hero)
    const isSteady =
      this.era === kit.era &&
      this.bearable === bearable &&
      this.wordChanges === state.wordChanges &&
      this.movers.size === 0
    this.bearable = bearable
    this.spotMovers()
    let sides = way.sidesFrom(cell)
    let holds = isSteady && this.movers.size === 0
    if (holds) holds = this.weighChanges(cell) && !this.stoodOnGoal && (way.isEmpty || sides !== 0)
    else way.bestInReach = 0
    this.changesWeighed = this.memory.changeCount
    if (!holds) {
      kit.scout.findWay(this, cell, way)
      sides = way.sidesFrom(cell)
      this.era = kit.era
      this.wordChanges = state.wordChanges
      // What is under its feet becomes a goal as soon as it steps off.
      this.stoodOnGoal = this.rankOf(cell) !== TO_NOTHING
    }
    return sides === 0
      ? kit.randomSide(this.hero, cell, this.fearedSides(cell))
      : kit.evenSide(sides)
  }

  /**
   * Says whether a search would find the same way, after what it has seen since it last chose.
   * Whatever it takes or unlocks changes its memory too.
   */
  private weighChanges(from: number): boolean {
    const { memory, way } = this
    const { changeCount } = memory
    let holds = true
    for (let at = this.changesWeighed; at < changeCount; at++) {
      const cell = memory.cellOfChange(at)
      const flips = memory.flipsOfChange(at)
      // Where a step can go far, a cell can matter in ways that are not worth telling apart.
      const isDull = this.steps === null && flips & SEEN && this.rankOf(cell) > TO_UNSEEN
      if (way.bestInReach > 0 && (!isDull || way.barriers.has(cell))) way.bestInReach = 0
      if (!holds) continue
      if (this.steps !== null) holds = false
      else if (way.isEmpty) holds = flips === GOLD
      else if (way.rank === TO_LOOT) holds = this.isOutOfReach(from, cell)
      // Any other unseen cell was farther off, and so is all behind it.
      else holds = way.rank === TO_UNSEEN && !!isDull && !way.goals.has(cell)
    }
    const isBest = way.isEmpty || way.rank <= Math.max(this.bestHope, way.bestInReach)
    return holds && (isBest || changeCount === this.changesWeighed)
  }

  /** Whether a cell is sure to be farther off than the end of its way. */
  private isOutOfReach(from: number, cell: number): boolean {
    const { maze, portals } = this.state.board
    const down = ((cell / maze.width) | 0) - ((from / maze.width) | 0)
    const across = cell - from - down * maze.width
    return portals.length === 0 && Math.abs(across) + Math.abs(down) > this.way.stepsLeft
  }

  stepFrom(cell: number, side: number): number {
    if (this.steps === null) return this.landing(cell + this.state.board.offsets[side])
    const end = this.steps.walk(this.hero, cell, side)
    return end !== NOWHERE && this.fears(end) ? NOWHERE : end
  }

  isNotable(cell: number): boolean {
    const known = this.memory.at(cell) ^ SEEN
    if (this.bearable === FEARLESS) return (known & NOTABLE) !== 0
    return ((known & (NOTABLE | MONSTER | TRAP)) | (this.state.tiles[cell] & MONSTER)) !== 0
  }

  shuns(cell: number): boolean {
    return this.fears(cell) || (this.steps !== null && !this.steps.admits(this.hero, cell))
  }

  private fears(cell: number): boolean {
    return this.bearable !== FEARLESS && this.costOf(cell, this.memory.at(cell)) > this.bearable
  }

  private landing(cell: number): number {
    const known = this.memory.at(cell)
    if (!(known & (WALL | TRIED | DOOR | MONSTER | TRAP)) && this.movers.size === 0) return cell
    const landing = known & TRIED ? this.state.board.topology.landing(cell) : cell
    const bits = this.memory.at(landing)
    if (bits & WALL || (bits & DOOR && !this.state.canUnlock(this.hero, landing))) return NOWHERE
    return this.fears(landing) ? NOWHERE : landing
  }

  rankOf(cell: number): number {
    const bits = this.memory.at(cell)
    if (!(bits & SEEN)) return TO_UNSEEN
    if (bits & PORTAL && !(bits & TRIED)) return TO_NEW_PORTAL
    return bits & LOOT ? TO_LOOT : bits & EXIT ? TO_EXIT : TO_NOTHING
  }

  betterThan(rank: number): Iterable<number> | null {
    const { loot, exits } = this.memory
    if (rank > TO_UNSEEN) return null
    return rank === TO_EXIT || exits.size === 0 ? loot : [...loot, ...exits]
  }

  canCross(cell: number): boolean {
    return this.rankOf(cell) === TO_NOTHING
  }

  private costOf(cell: number, bits: number): number {
    const { monsterOn } = this.state.board
    const mover = this.movers.size > 0 ? this.movers.get(cell) : undefined
    const monster = mover ?? (bits & MONSTER ? monsterOn[cell] : -1)
    const trap = bits & TRAP ? this.kit.dangers.trapCost(cell) : 0
    return monster < 0 ? trap : trap + this.kit.dangers.fightCost(monster, this.hero)
  }

  private spotMovers(): void {
    const { monsters, board, tiles } = this.state
    const { inSight } = this.memory
    if (board.movers.length === 0) return
    if (this.movers.size > 0) this.movers.clear()
    if (this.bearable === FEARLESS) return
    for (let at = 0; at < inSight.length; at++) {
      const cell = inSight[at]
      if (tiles[cell] & MONSTER && monsters.movesOn(cell)) this.movers.set(cell, monsters.on(cell))
    }
  }

  private fearedSides(cell: number): number {
    const { steps, hero } = this
    const open = this.state.sidesFor(hero, cell)
    let sides = 0
    for (let side = 0; side < 4; side++) {
      if (!(open & (1 << side))) continue
      const isFeared = steps
        ? steps.plan(hero, cell, side) && steps.used === null && this.fears(steps.end)
        : this.stepFrom(cell, side) === NOWHERE
      if (isFeared) sides |= 1 << side
    }
    return sides
  }
}
