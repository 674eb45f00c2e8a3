import { Behaviors, type Gait } from '../behaviors/behaviors'
import type { Driver } from '../behaviors/driven'
import type { Memory } from '../behaviors/memory'
import { Script } from '../behaviors/script'
import type { Minds } from '../behaviors/toolkit'
import { ALIVE, type End } from '../outcome'
import type { Board } from '../state/board'
import type { Observer } from '../state/observer'
import { RunState, type Snapshot } from '../state/run-state'
import { WATCHED } from '../state/tiles'
import { EventLog } from './event-log'
import { Turn } from './turn'
import { QuickTurns } from './quick/quick-turns'

/** A hero moved by a player. Until it leaves the grid, neither scripts nor turns run out. */
export interface Steering {
  readonly hero: number
  readonly moves: ArrayLike<string>
}

/** Enough to go on from a turn. */
export type Checkpoint = Snapshot & Minds

export interface EngineOptions {
  /** Whether to keep a log of events. */
  logged?: boolean
  steering?: Steering
  /** About how many runs it will play, if that is known. A few are not worth preparing for. */
  runs?: number
  /** Whether it only plays runs from their start, with no driver, and nobody asks for `memories`. */
  isUnwatched?: boolean
}

/** With fewer heroes, one turn is not worth setting up the quick loop for. */
const CROWD = 8

/** Heroes who choose, turn after turn, until the end. Every run, in the window, the command line or a batch, is played by this. */
export class Engine {
  readonly state: RunState
  readonly log: EventLog | null
  seed = 0
  end: End | null = null
  /** Over all its runs: the heroes on the grid as each turn from 1 began. */
  heroSteps = 0

  private readonly behaviors: Behaviors
  readonly turn: Turn
  private readonly quickTurns: QuickTurns
  private readonly steered: number | null
  private gait: Gait = 'mixed'
  /** The turns on which the scripts and the limit run out, for the heroes now on the grid. */
  private scriptsEnd = Infinity
  private turnLimit = Infinity

  /** Call `start` before anything else. */
  constructor(
    readonly board: Board,
    { logged, steering, runs = Infinity, isUnwatched }: EngineOptions = {},
  ) {
    this.state = new RunState(board)
    this.log = logged ? new EventLog(this.state) : null
    this.behaviors = new Behaviors(this.state)
    this.behaviors.kit.plannedRuns = runs
    if (isUnwatched) this.behaviors.kit.lookout.keepPrecedents()
    this.turn = new Turn(this.state)
    this.quickTurns = new QuickTurns(this.behaviors, this.turn.arrivals)
    if (this.log) this.observe(this.log)
    this.steered = steering?.hero ?? null
    if (steering) this.behaviors.replace(steering.hero, new Script(this.state, steering.moves))
  }

  /** Work done so far, in units of a few nanoseconds: far cheaper to read than a clock. */
  get effort(): number {
    return this.heroSteps + this.state.effort
  }

  /** Has an observer hear of the runs started from now on. */
  observe(observer: Observer): void {
    this.state.observers.push(observer)
    this.state.isGoldHeard ||= observer.hearsGold ?? false
    for (const cell of observer.watched ?? []) this.state.tiles[cell] |= WATCHED
  }

  /** Has a hero's moves picked from outside, in the runs started from now on. */
  drive(hero: number, driver: Driver): void {
    this.behaviors.drive(hero, driver)
  }

  /** By hero, for those that go by what they see. */
  get memories(): ReadonlyMap<number, Memory> {
    return this.behaviors.kit.lookout.memories
  }

  /** Begins a run, and plays its turn 0. */
  start(seed: number): void {
    this.state.reset(seed)
    this.seed = seed
    this.behaviors.start(seed)
    for (const observer of this.state.observers) observer.onStart?.()
    this.surveyHeroes()
    this.turn.place()
    this.finishTurn()
  }

  checkpoint(): Checkpoint {
    return { ...this.state.snapshot(), ...this.behaviors.kit.snapshot() }
  }

  /** Goes to another turn of the run that was started. */
  restore(checkpoint: Checkpoint): void {
    this.state.restore(checkpoint)
    this.behaviors.restore(checkpoint)
    this.log?.cut(checkpoint.turn)
    this.surveyHeroes()
    this.end = this.findEnd()
  }

  /** Plays a turn of a run that has not ended. Some heroes can be `given` their moves. */
  step(given?: ReadonlyMap<number, string>): void {
    this.behaviors.askDrivers(given)
    this.heroSteps += this.state.onGridCount
    this.state.turn++
    const choosesFirst = given !== undefined || !this.board.takesShortcuts
    if (choosesFirst) this.behaviors.choose(this.turn.chosen, given)
    this.turn.move(choosesFirst ? null : this.behaviors)
    this.finishTurn()
  }

  /** Plays until the run ends, `turn` has been played, or the total `effort` is reached. */
  advance(turn: number, effort: number): void {
    const { state } = this
    while (this.end === null && state.turn < turn && this.effort < effort) {
      if (this.gait === 'mixed') {
        this.step()
        continue
      }
      const { turn: before, onGridCount } = state
      // Monsters move as a turn is finished.
      const affordable = this.turn.monsterMoves
        ? 1
        : Math.ceil((effort - this.effort) / onGridCount)
      const lastTurn = Math.min(turn, this.turnLimit, before + affordable) | 0
      this.quickTurns.play(this.gait === 'seek', lastTurn, effort - this.heroSteps)
      this.heroSteps += (state.turn - before) * onGridCount
      this.finishTurn()
    }
  }

  private finishTurn(): void {
    this.turn.finish()
    this.behaviors.kit.lookout.look()
    if (this.state.hasDeparted || this.behaviors.kit.hasNewAimless) {
      this.state.dropDeparted()
      this.surveyHeroes()
    }
    this.end = this.findEnd()
  }

  /** Works out what depends on who is on the grid. */
  private surveyHeroes(): void {
    const { fates, onGridCount } = this.state
    const isSteered = this.steered !== null && fates[this.steered] === ALIVE
    const gait = this.behaviors.gait()
    const isQuick = this.board.movers.length === 0 || (gait === 'wander' && onGridCount >= CROWD)
    this.gait = this.board.takesShortcuts && isQuick ? gait : 'mixed'
    this.turnLimit = isSteered ? Infinity : this.board.rules.maxTurns
    this.scriptsEnd = isSteered ? Infinity : this.behaviors.lastTurn()
  }

  private findEnd(): End | null {
    const { onGridCount, turn } = this.state
    if (onGridCount === 0) return 'no-heroes'
    if (this.state.isCleared) return 'cleared'
    if (turn >= this.scriptsEnd) return 'scripts-done'
    return turn >= this.turnLimit ? 'turn-limit' : null
  }
}
