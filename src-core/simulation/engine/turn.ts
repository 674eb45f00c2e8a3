import { WAIT } from '../../maze/move'
import { GONE } from '../state/monsters'
import type { RunState } from '../state/run-state'
import { NOWHERE } from '../state/steps'
import { FIXTURE, OCCUPIED, occupiedOn, ONE_VISIT, WORTH_A_STOP } from '../state/tiles'
import { Arrivals } from './arrivals'
import { MonsterMoves } from './monster-moves'
import { readSignals } from './signals'

/** The rules of a turn, for heroes who have chosen. Runs and searches alike are played by this. */
export class Turn {
  /** By place in `onGrid`: the side that each has chosen, or `WAIT`. */
  readonly chosen: Int8Array
  readonly arrivals: Arrivals
  readonly monsterMoves: MonsterMoves | null
  private readonly hasSignals: boolean
  /** The state's count of changes but for monsters' steps, as this turn began. NaN on turn 0. */
  private deedsBefore = NaN

  constructor(private readonly state: RunState) {
    const { heroes, movers, wiring } = state.board
    this.chosen = new Int8Array(heroes.length)
    this.arrivals = new Arrivals(state)
    this.monsterMoves = movers.length > 0 ? new MonsterMoves(state) : null
    this.hasSignals = wiring.wires.length > 0
  }

  /** In place of `move` on turn 0: every hero arrives where it stands. */
  place(): void {
    const { cells } = this.state
    for (let hero = 0; hero < cells.length; hero++) {
      this.arrivals.add(hero, cells[hero], cells[hero], occupiedOn(0))
    }
  }

  /**
   * Step 1, for the turn that the state has been put on.
   * @param asked In place of `chosen`, where no move can change another's choice. It is quicker.
   */
  move(asked: { chooseFor(hero: number): number } | null = null): void {
    const { state, chosen } = this
    const { tiles, cells, onGrid, onGridCount, ruledBits } = state
    const { offsets } = state.board
    const occupied = occupiedOn(state.turn)
    if (this.hasSignals) this.deedsBefore = this.deeds
    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      const from = cells[hero]
      const side = asked === null ? chosen[slot] : asked.chooseFor(hero)
      const tile = (tiles[from] &= ~OCCUPIED | occupied)
      let to = from
      if (side !== WAIT) {
        if (tile & ruledBits) to = this.step(hero, from, side)
        else to += offsets[side] & -((tile >> side) & 1)
      }
      const ahead = tiles[to]
      if (ahead & (WORTH_A_STOP | occupied)) this.arrivals.add(slot, from, to, occupied)
      else {
        tiles[to] = (ahead | occupied) + ONE_VISIT
        cells[hero] = to
      }
    }
  }

  /** Steps 2 to 10. */
  finish(): void {
    this.arrivals.settle()
    if (this.state.turn > 0) this.monsterMoves?.play()
    if (!this.hasSignals) return
    readSignals(this.state, this.deeds === this.deedsBefore)
    this.deedsBefore = NaN
  }

  private get deeds(): number {
    return this.state.changes - this.state.monsters.steps
  }

  /** Gives the cell that the hero steps onto, before any portal there. */
  private step(hero: number, from: number, side: number): number {
    const { state } = this
    const { board, steps } = state
    if (board.takesShortcuts) {
      return from + (board.offsets[side] & -((state.sidesFor(hero, from) >> side) & 1))
    }
    if (!steps.plan(hero, from, side)) return from
    const { end, portal, blockEnd, used } = steps
    used?.play.use!(state, used, hero)
    if (blockEnd !== NOWHERE) this.push(hero, end, blockEnd)
    return portal === NOWHERE ? end : portal
  }

  private push(hero: number, from: number, to: number): void {
    const { state } = this
    const block = state.blocks.on[from]
    const under = state.tiles[to] & FIXTURE ? state.board.fixtureAt(to) : null
    state.cells[hero] = from
    state.blocks.move(block, under?.play.swallow ? GONE : to)
    state.note('push', hero, block, to)
    under?.play.swallow?.(state, under, hero)
  }
}
