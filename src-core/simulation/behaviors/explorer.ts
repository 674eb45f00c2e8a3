import { OPEN } from '../../maze/maze'
import type { RunState } from '../state/run-state'
import { NOWHERE, Steps } from '../state/steps'
import { BLOCK, DOOR, EXIT, GOLD, ITEM, MONSTER, PORTAL, SIDES, TRAP } from '../state/tiles'
import { firstCell, WORD_BITS, type Cells } from './cells'
import { FEARLESS, Nerve } from './dangers'
import { goalIn, TO_EXIT, TO_LOOT, TO_NOTHING, TO_UNSEEN } from './goals'
import { HAS_BLOCK, isRevision, LOOT, SEEN, TRIED, type Memory } from './memory'
import type { Policy } from './policy'
import { UNDECIDED } from './precedents'
import type { MentalMap } from './scout'
import type { Toolkit } from './toolkit'
import { Way } from './way'

/** A choice is the sides that lead on, or else this and those that it fears. */
const LOST = SIDES + 1
const NOTABLE = SEEN | LOOT | EXIT | PORTAL | HAS_BLOCK | MONSTER | TRAP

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
  readonly unknown = TO_UNSEEN
  private readonly state: RunState
  private readonly memory: Memory
  /** Null on a board that takes shortcuts. */
  private readonly steps: Steps | null
  private bearable = FEARLESS
  /** The cells in sight where a moving monster could kill it. */
  private readonly threats = new Set<number>()
  private isThreatened = false
  private readonly nerve = new Nerve()
  private readonly way = new Way()
  /** How things stood when it last thought. */
  private era = 0
  private changesWeighed = 0
  private wordChanges = 0
  /** The turn plus the steps left, which stays the same along its way. */
  private due = 0
  private stoodOnGoal = false
  private wasThreatened = false

  constructor(
    private readonly kit: Toolkit,
    private readonly hero: number,
  ) {
    this.state = kit.state
    this.memory = kit.lookout.keepMemory(hero)
    this.steps = kit.state.board.takesShortcuts ? null : new RememberedSteps(kit.state, this.memory)
  }

  get bestHope(): number {
    const { lootCount, prizes } = this.memory
    const { bestInReach, prizeCount } = this.way
    const best = lootCount > 0 ? TO_LOOT : prizes.length > 0 ? TO_EXIT : TO_UNSEEN
    return prizes.length === prizeCount ? Math.max(best, bestInReach) : best
  }

  choose(cell: number): number {
    const { kit } = this
    this.bearable = kit.dangers.bearableBy(this.hero)
    this.isThreatened = this.state.board.movers.length > 0 && this.spotThreats()
    const precedents = this.isThreatened ? null : kit.lookout.precedents
    let choice = precedents === null ? UNDECIDED : precedents.choiceFor(this.bearable)
    if (choice === UNDECIDED) {
      kit.lookout.catchUp()
      choice = this.think(cell) || LOST | this.fearedSides(cell)
      precedents?.decide(choice, this.nerve)
    }
    return choice & LOST ? kit.randomSide(this.hero, cell, choice & SIDES) : kit.evenSide(choice)
  }

  /** Gives the sides that begin its shortest ways. */
  private think(cell: number): number {
    const { kit, way, state, nerve, isThreatened } = this
    const era = kit.era + kit.lookout.leaps
    const sides = way.sidesFrom(cell)
    let holds =
      this.era === era &&
      nerve.holdsFor(this.bearable) &&
      this.wordChanges === state.wordChanges &&
      !isThreatened &&
      !this.wasThreatened
    // What was out of reach stays so only for one who has lost no time.
    const isOnCourse = way.isEmpty || (sides !== 0 && state.turn + way.stepsLeft === this.due)
    if (holds) holds = this.weighChanges(cell, isOnCourse && !this.stoodOnGoal)
    else way.bestInReach = 0
    this.changesWeighed = this.memory.changeCount
    if (holds) return sides

    // What it has found to be shut in rests on its earlier fears.
    if (way.bestInReach === 0) nerve.reset(this.bearable)
    const isPlain = this.steps === null && !isThreatened
    if (!(isPlain && kit.nearScout.findWay(this, this.memory, cell, way))) {
      kit.scout.findWay(this, cell, way)
    }
    this.era = era
    this.wordChanges = state.wordChanges
    this.wasThreatened = isThreatened
    // What is under its feet becomes a goal as soon as it steps off.
    this.stoodOnGoal = this.rankOf(cell) !== TO_NOTHING
    this.due = state.turn + way.stepsLeft
    return way.sidesFrom(cell)
  }

  /**
   * Says whether a search would find the same way, after what it has seen since it last thought.
   * What it takes or unlocks changes its memory too, and can matter anywhere.
   */
  private weighChanges(from: number, holds: boolean): boolean {
    const { memory, way } = this
    const { changeCount } = memory
    if (changeCount === this.changesWeighed) return holds
    // Where a step can go far, a cell can matter in ways that are not worth telling apart.
    if (this.steps !== null) {
      way.bestInReach = 0
      return false
    }
    holds &&= !this.seesUnknown(from)
    const end = way.bestInReach > 0 ? changeCount : memory.revisedBy
    for (let at = this.changesWeighed; at < end && (holds || way.bestInReach > 0); at++) {
      const subject = memory.subjectOfChange(at)
      const flips = memory.flipsOfChange(at)
      if (subject < 0) {
        if (way.bestInReach > 0 && way.barriers.hasAnyOf(~subject, flips)) way.bestInReach = 0
        continue
      }
      if (!isRevision(flips)) continue
      if (flips & (TRIED | ITEM | DOOR)) {
        way.bestInReach = 0
        return false
      }
      if (way.barriers.hasAnyOf(subject >> WORD_BITS, 1 << subject)) way.bestInReach = 0
      holds &&= way.isEmpty ? flips === GOLD : this.isOutOfReach(from, subject)
    }
    return holds && (way.isEmpty || way.rank <= this.bestHope)
  }

  /** Any way through what is newly seen must pass a cell at which the search stopped. */
  private seesUnknown(from: number): boolean {
    const { cells, length } = this.way.unknowns
    for (let at = 0; at < length; at++) {
      if (this.memory.at(cells[at]) & SEEN && !this.isOutOfReach(from, cells[at])) return true
    }
    return false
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
    if (this.isThreatened && this.state.tiles[cell] & MONSTER) return true
    return !this.memory.isBare(cell) && ((this.memory.at(cell) ^ SEEN) & NOTABLE) !== 0
  }

  shuns(cell: number): boolean {
    return this.fears(cell) || (this.steps !== null && !this.steps.admits(this.hero, cell))
  }

  private fears(cell: number): boolean {
    if (this.bearable === FEARLESS) return false
    if (this.isThreatened && this.threats.has(cell)) return true
    return this.nerve.failsAt(this.costOf(cell), this.bearable)
  }

  private landing(cell: number): number {
    const { topology, maze } = this.state.board
    const landing = this.memory.at(cell) & TRIED ? topology.landing(cell) : cell
    const bits = this.memory.at(landing)
    if (bits & SEEN && maze.cells[landing] !== OPEN) return NOWHERE
    if (bits & DOOR && !this.state.canUnlock(this.hero, landing)) return NOWHERE
    return this.fears(landing) ? NOWHERE : landing
  }

  rankOf(cell: number): number {
    return goalIn(this.memory.at(cell))
  }

  betterThan(rank: number): Cells | null {
    return rank > TO_UNSEEN ? null : this.memory.prizes
  }

  canCross(cell: number): boolean {
    return this.rankOf(cell) === TO_NOTHING
  }

  private costOf(cell: number): number {
    const { dangers } = this.kit
    const bits = this.memory.at(cell)
    const trap = bits & TRAP ? dangers.trapCost(cell) : 0
    if (!(bits & MONSTER)) return trap
    return trap + dangers.fightCost(this.state.board.monsterOn[cell], this.hero)
  }

  private spotThreats(): boolean {
    const { threats, bearable } = this
    const { monsters, tiles } = this.state
    const { views } = this.kit.lookout
    const { view } = this.memory
    if (threats.size > 0) threats.clear()
    if (bearable === FEARLESS) return false
    const { list } = views
    for (let at = views.wordsStart(view), end = views.wordsEnd(view); at < end; at += 2) {
      for (let left = list[at + 1]; left !== 0; left &= left - 1) {
        const cell = firstCell(list[at], left)
        if (!(tiles[cell] & MONSTER && monsters.movesOn(cell))) continue
        if (this.kit.dangers.costOf(cell, this.hero) > bearable) threats.add(cell)
      }
    }
    return threats.size > 0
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
