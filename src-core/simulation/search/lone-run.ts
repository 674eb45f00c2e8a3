import { sideOf } from '../../maze/move'
import { hasChance } from '../../mechanics/monster'
import { atOnce, type Work } from '../../work'
import { Turn } from '../engine/turn'
import { ALIVE, ESCAPED } from '../outcome'
import type { Board } from '../state/board'
import { RunState } from '../state/run-state'
import { occupiedOn } from '../state/tiles'
import type { Meter } from './moves'
import { Packer } from './packer'
import { SearchDice, type Luck } from './search-dice'

/** How a turn came out. The first two are also the numbers of a graph's two ends. */
export const WON = 0
export const DIED = 1
export const GOES_ON = 2
export type Outcome = typeof WON | typeof DIED | typeof GOES_ON

export interface LoneRunOptions {
  readonly luck: Luck
  readonly hero?: number
  /** A run of the board to go on from, in place of turn 0. */
  readonly from?: RunState
  /** Moves that are played as part of the beginning, where nothing is tried every way. */
  readonly opening?: string
  readonly seed?: number
  /** Whether gold matters even where nothing is sold and there is an exit. */
  readonly countsGold?: boolean
  /** The health that the hero has again after each turn. */
  readonly restoredHealth?: number
}

const tracksGold = ({ exits, shops }: Board, { countsGold }: LoneRunOptions): boolean =>
  countsGold === true || exits.length === 0 || shops.some(({ prices }) => prices.length > 0)

/** The engine as a search plays it: one hero, no turn limit, and any state at any time. */
export class LoneRun {
  readonly state: RunState
  readonly packer: Packer
  readonly dice: SearchDice
  readonly hero: number
  /** Over all states, from 0 for turn 0. */
  turnsPlayed = 0
  private readonly turn: Turn

  static fits(board: Board, options: LoneRunOptions): boolean {
    return Packer.fits(board, tracksGold(board, options))
  }

  constructor(
    readonly board: Board,
    private readonly options: LoneRunOptions,
  ) {
    const { luck, hero = 0, seed = 1 } = options
    const state = (this.state = new RunState(board))
    this.hero = hero
    this.turn = new Turn(state)
    state.dice = this.dice = new SearchDice(luck, state.dice)
    state.reset(seed)
    state.onGrid[0] = hero
    state.onGridCount = 1
    const isSeeded = luck.rolls === 'seeded' || luck.steps === 'seeded'
    const draws = board.monsters.some(hasChance)
    this.packer = new Packer(state, hero, tracksGold(board, options), isSeeded && draws)
    this.packer.packRun(options.from ?? state)
    this.packer.load(this.packer.packed, 0)
  }

  /** Plays turn 0, unless it goes on from a run. Like `play`, it is called once for each outcome. */
  begin(): Outcome {
    return atOnce(this.beginWith(this.options.opening ?? ''))
  }

  /** Likewise, and then plays a script for as long as the run goes on. */
  *beginWith(script: string, meter?: Meter): Work<Outcome> {
    const { state, hero, packer } = this
    if (!this.options.from) {
      state.tiles[state.cells[hero]] &= ~occupiedOn(0)
      this.turn.arrivals.add(0, state.cells[hero], state.cells[hero], occupiedOn(0))
      this.turn.finish()
    }
    let outcome = this.conclude()
    for (let at = 0; outcome === GOES_ON && at < script.length; at++) {
      const { effort } = state
      packer.load(packer.packed, 0)
      outcome = this.play(sideOf(script[at]))
      yield meter?.spend(10 + ((state.effort - effort) >> 1))
    }
    return outcome
  }

  /** Plays a turn from the loaded state. If the run goes on, its state is then packed. */
  play(side: number): Outcome {
    const { turn } = this
    this.turnsPlayed++
    this.state.turn = 1
    turn.chosen[0] = side
    turn.move()
    turn.finish()
    return this.conclude()
  }

  private conclude(): Outcome {
    const { state, hero } = this
    if (state.fates[hero] !== ALIVE) return state.fates[hero] === ESCAPED ? WON : DIED
    if (state.isCleared) return WON
    const { restoredHealth } = this.options
    if (restoredHealth !== undefined) state.health[hero] = restoredHealth
    this.packer.pack()
    return GOES_ON
  }
}
