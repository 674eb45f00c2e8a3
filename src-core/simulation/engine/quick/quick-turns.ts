import { worstDamage } from '../../../mechanics/fight'
import { LIMITS } from '../../../limits'
import type { Behaviors } from '../../behaviors/behaviors'
import { SIDE_TABLES, stepsOf } from '../../state/dice'
import type { RunState } from '../../state/run-state'
import { BESIDE_DOOR, GOLD, MONSTER, occupiedOn, TRAP } from '../../state/tiles'
import type { Arrivals } from '../arrivals'
import { Fence } from './fence'
import { SeekerAims } from './seeker-aims'
import { collect, fightOn, meetFixture } from '../meetings'
import {
  FOOTING_SHIFT,
  footingOn,
  MOST_PICKUPS,
  PICKUP_SIZE,
  loopSteps,
  loopLists,
} from './step-loop'

const { footings, spareHealth, steps, stops, pickups } = loopLists
let stepsCopied: Int32Array | undefined

/** The quick way through turns in which every hero rolls for its step, and no monster moves but in the last. */
export class QuickTurns {
  /** By hero: where it was left, or −1. If it is still there, its tile need not be loaded again. */
  private readonly lastFootings: Int32Array
  private readonly state: RunState
  private readonly randomSteps: Int32Array
  /** What draws nothing, so that it can be met after the loop in which it was stepped on. */
  private readonly pickable: number
  private readonly worstFight: number
  private readonly fence: Fence
  private readonly seekerAims: SeekerAims

  constructor(
    private readonly behaviors: Behaviors,
    private readonly arrivals: Arrivals,
  ) {
    const { state, dangers } = behaviors.kit
    this.state = state
    const { offsets, rules } = state.board
    this.randomSteps = stepsOf(SIDE_TABLES[rules.wander], offsets)
    const rolls = state.board.monsters.some((foe) => worstDamage(foe) > foe.damage)
    this.pickable = BESIDE_DOOR | GOLD | TRAP | (rolls ? 0 : MONSTER)
    this.worstFight = Math.min(dangers.worstCost, LIMITS.amount.max + 1) | 0
    this.seekerAims = new SeekerAims(state, behaviors)
    this.fence = new Fence(state)
    this.lastFootings = new Int32Array(state.cells.length).fill(-1)
  }

  /**
   * Plays until `lastTurn`, the state's `lastEffort`, or a turn with a clash or that may end the run.
   * It leaves its last turn unfinished.
   */
  play(someSeek: boolean, lastTurn: number, lastEffort: number): void {
    const { state } = this
    const { removals } = state
    const { canBeCleared } = state.board
    if (stepsCopied !== this.randomSteps) steps.set((stepsCopied = this.randomSteps))
    const pickable = state.isGoldHeard ? 0 : this.pickable
    loopLists.worstFight = this.worstFight
    this.gatherFootings()
    for (let goesOn = true; goesOn;) {
      // The last thing, whose taking may end the run, needs a stop.
      const sureToBeLeft = Math.max(removals.pilesLeft, removals.monstersLeft, 1) - 1
      loopLists.pickupsLimit =
        PICKUP_SIZE * (canBeCleared ? Math.min(sureToBeLeft, MOST_PICKUPS) : MOST_PICKUPS)
      if (someSeek) this.seekerAims.steer()
      const allRoam = someSeek && this.behaviors.areAllLost() && this.fence.raise()
      // A fight may open a way for one who is lost, so that it must be asked again.
      loopLists.pickable = allRoam ? pickable & GOLD : pickable
      loopSteps(state, someSeek && !allRoam ? state.turn + 1 : lastTurn)
      goesOn =
        this.settle() &&
        state.turn < lastTurn &&
        state.effort < lastEffort &&
        !state.hasDeparted &&
        !this.behaviors.kit.hasNewAimless &&
        !(canBeCleared && removals.isBare)
    }
    this.fence.lower()
    this.scatterFootings()
  }

  /** Says whether the footings still hold. If there is a clash, it leaves the arrivals unsettled. */
  private settle(): boolean {
    const { state, arrivals } = this
    const occupied = occupiedOn(state.turn)
    const stopped = loopLists.stopsEnd
    let met = 0
    for (let at = 0; at < stopped; at += 2) {
      met |= arrivals.add(stops[at], footings[stops[at]] >> FOOTING_SHIFT, stops[at + 1], occupied)
    }
    const isContested = (met & occupied) !== 0
    this.collect(isContested ? state.turn : -1)
    const { doorsLeft } = state.removals
    if (!isContested) arrivals.settle()
    for (let at = 0; at < stopped; at += 2) {
      const hero = state.onGrid[stops[at]]
      footings[stops[at]] = footingOn(state.cells[hero], state.sidesFor(hero, state.cells[hero]))
      this.seekerAims.dropAim(stops[at])
      spareHealth[stops[at]] = state.health[hero] - state.board.leastHealth
    }
    // A door that one hero opens is open to all who stand beside it.
    return !isContested && state.removals.doorsLeft === doorsLeft
  }

  /** Has heroes meet what they passed. That of a turn with a clash goes back, for its winners. */
  private collect(contestedTurn: number): void {
    const { state } = this
    const { onGrid, tiles, turn } = state
    for (let at = 0, end = loopLists.pickupsEnd; at < end; at += PICKUP_SIZE) {
      const cell = pickups[at + 1]
      const bits = pickups[at + 3]
      state.turn = pickups[at + 2]
      if (state.turn === contestedTurn) {
        tiles[cell] |= bits
        this.arrivals.addMoved(pickups[at])
        continue
      }
      this.seekerAims.dropAim(pickups[at])
      if (bits & GOLD) collect(state, onGrid[pickups[at]], cell)
      if (bits & MONSTER) fightOn(state, onGrid[pickups[at]], cell)
      if (bits & TRAP) meetFixture(state, onGrid[pickups[at]], cell, true)
    }
    state.turn = turn
  }

  private gatherFootings(): void {
    const { state, lastFootings } = this
    const { cells, onGrid, onGridCount } = state
    const hasDoors = state.board.doors.length > 0
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      const cell = cells[hero]
      const last = lastFootings[hero]
      const isKnown = last >> FOOTING_SHIFT === cell && !hasDoors
      footings[slot] = isKnown ? last : footingOn(cell, state.sidesFor(hero, cell))
      this.seekerAims.dropAim(slot)
      spareHealth[slot] = state.health[hero] - state.board.leastHealth
    }
  }

  private scatterFootings(): void {
    const { cells, onGrid, onGridCount } = this.state
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      this.lastFootings[hero] = footings[slot]
      cells[hero] = footings[slot] >> FOOTING_SHIFT
    }
  }
}
