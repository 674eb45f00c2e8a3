import { ALIVE, ESCAPED, SLAIN, type End } from '../outcome'
import { Behaviors } from './behaviors'
import type { Board } from './board'
import { Clashes } from './clashes'
import { EventLog } from './event-log'
import { Mover } from './mover'
import { RunState, type Checkpoint } from './run-state'
import { damageOf, EXIT, GOLD, MANY_VISITS, MONSTER } from './tiles'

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
  private readonly clashes: Clashes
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
    this.clashes = new Clashes(this.state, this.log)
    this.mover = new Mover(this.state, this.behaviors)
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
    this.resolve()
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
    this.resolve()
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
      this.mover.wander(Math.min(turn, this.turnLimit, before + affordable) | 0)
      this.heroSteps += (state.turn - before) * onGridCount
      this.resolve()
    }
  }

  /** The rest of a turn: clash, then collect, fight and leave. */
  private resolve(): void {
    const { state } = this
    const { arrivals, arrivalCount, contested } = this.mover
    if (contested) this.clashes.settle()
    let anyDeparted = contested
    for (let at = 0; at < arrivalCount; at++) {
      const hero = arrivals[at]
      const cell = state.cells[hero]
      if (state.tiles[cell] >= MANY_VISITS) state.spillVisits(cell)
      if (state.fates[hero] === ALIVE) this.arrive(hero, cell)
      if (state.fates[hero] !== ALIVE) anyDeparted = true
    }
    if (anyDeparted) {
      state.dropDeparted()
      this.surveyHeroes()
    }
    this.end = this.findEnd()
  }

  private arrive(hero: number, cell: number): void {
    const { state, log } = this
    const tile = state.tiles[cell]
    if (tile & (GOLD | MONSTER)) state.empty(cell)
    if (tile & GOLD) {
      state.wallets[hero] += this.board.gold[cell]
      log?.record('collect', hero)
    }
    if (tile & MONSTER) {
      const health = (state.health[hero] -= damageOf(tile))
      log?.record(health < 0 ? 'slain' : 'fight', hero, health)
      if (health < 0) return state.depart(hero, SLAIN)
    }
    if (tile & EXIT) {
      state.depart(hero, ESCAPED)
      log?.record('escape', hero)
    }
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
