import { ALIVE, type End } from '../outcome'
import { Arrivals } from './arrivals'
import { Behaviors } from './behaviors'
import type { Board } from './board'
import { EventLog } from './event-log'
import { Mover } from './mover'
import { RunState, type Checkpoint } from './run-state'
import { wander } from './wander'

/** A hero moved by a player. Until it leaves the grid, neither scripts nor turns run out. */
export interface Steering {
  readonly hero: number
  readonly moves: ArrayLike<string>
}

export interface EngineOptions {
  /** Whether to keep a log of events. */
  logged?: boolean
  steering?: Steering
}

/** The turn. Every run, in the window, the command line or a batch, is played by this. */
export class Engine {
  readonly state: RunState
  readonly log: EventLog | null
  seed = 0
  end: End | null = null
  /** Over all its runs: the heroes on the grid as each turn from 1 began. */
  heroSteps = 0

  private readonly behaviors: Behaviors
  private readonly mover: Mover
  private readonly arrivals: Arrivals
  private readonly steered: number | null
  private allWander = false
  /** The turns on which the scripts and the limit run out, for the heroes now on the grid. */
  private scriptsEnd = Infinity
  private turnLimit = Infinity

  /** Call `start` before anything else. */
  constructor(
    readonly board: Board,
    { logged, steering }: EngineOptions = {},
  ) {
    this.state = new RunState(board)
    this.log = logged ? new EventLog(this.state) : null
    this.behaviors = new Behaviors(this.state)
    this.arrivals = new Arrivals(this.state, this.log)
    this.mover = new Mover(this.state, this.behaviors, this.arrivals)
    this.steered = steering?.hero ?? null
    if (steering) this.behaviors.steer(steering.hero, steering.moves)
  }

  /** Work done so far, in units of a few nanoseconds: far cheaper to read than a clock. */
  get effort(): number {
    return this.heroSteps + this.behaviors.cellsSearched
  }

  /** Begins a run, and plays its turn 0. */
  start(seed: number): void {
    this.state.reset(seed)
    this.seed = seed
    this.behaviors.forgetRoutes()
    if (this.log) this.log.length = 0
    this.surveyHeroes()
    this.mover.place()
    this.finishTurn()
  }

  /** Goes to another turn of the run that was started. */
  restore(checkpoint: Checkpoint): void {
    this.state.restore(checkpoint)
    this.behaviors.forgetRoutes()
    if (this.log) this.log.length = this.log.countThrough(checkpoint.turn)
    this.surveyHeroes()
    this.end = this.findEnd()
  }

  /** Plays a turn of a run that has not ended. */
  step(): void {
    this.heroSteps += this.state.onGridCount
    this.mover.move()
    this.finishTurn()
  }

  /** Plays until the run ends, `turn` has been played, or the total `effort` is reached. */
  advance(turn: number, effort: number): void {
    const { state } = this
    while (this.end === null && state.turn < turn && this.effort < effort) {
      if (!this.allWander) {
        this.step()
        continue
      }
      const { turn: before, onGridCount } = state
      const affordable = Math.ceil((effort - this.effort) / onGridCount)
      const lastTurn = Math.min(turn, this.turnLimit, before + affordable) | 0
      wander(state, this.behaviors.randomSteps, this.arrivals, lastTurn)
      this.heroSteps += (state.turn - before) * onGridCount
      this.finishTurn()
    }
  }

  private finishTurn(): void {
    if (this.arrivals.settle()) {
      this.state.dropDeparted()
      this.surveyHeroes()
    }
    this.end = this.findEnd()
  }

  /** Works out what depends on who is on the grid. */
  private surveyHeroes(): void {
    const { onGrid, onGridCount, fates } = this.state
    const isSteered = this.steered !== null && fates[this.steered] === ALIVE
    this.allWander = this.behaviors.allWander()
    this.turnLimit = isSteered ? Infinity : this.board.rules.maxTurns
    this.scriptsEnd = isSteered ? Infinity : 0
    for (let slot = 0; slot < onGridCount && this.scriptsEnd < Infinity; slot++) {
      const script = this.behaviors.scripts[onGrid[slot]]
      this.scriptsEnd = Math.max(this.scriptsEnd, script === null ? Infinity : script.length)
    }
  }

  private findEnd(): End | null {
    const { onGridCount, pilesLeft, monstersLeft, turn } = this.state
    if (onGridCount === 0) return 'no-heroes'
    if (pilesLeft + monstersLeft === 0 && this.board.canBeCleared) return 'cleared'
    if (turn >= this.scriptsEnd) return 'scripts-done'
    return turn >= this.turnLimit ? 'turn-limit' : null
  }
}
