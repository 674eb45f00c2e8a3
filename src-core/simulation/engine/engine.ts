import { ALIVE, ESCAPED, SLAIN, type End } from '../outcome'
import { Behaviors } from './behaviors'
import type { Board } from './board'
import { Clashes } from './clashes'
import { EventLog } from './event-log'
import { RunState, type Checkpoint } from './run-state'
import { stepSlot } from './step-table'
import { CONTESTED, damageOf, EXIT, GOLD, MONSTER, OCCUPIED, occupiedOn, SIDES } from './tiles'

/** A hero moved by a player. Until it leaves the grid, neither scripts nor turns run out. */
export interface Steering {
  readonly hero: number
  readonly moves: ArrayLike<string>
}

export interface EngineOptions {
  /** Whether to keep a log of events. */
  logged?: boolean
  /** Gains one for each turn that a hero spends on a cell, turn 0 included. */
  visits?: Float64Array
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
  private readonly clashes: Clashes
  private readonly visits: Float64Array | null
  private readonly steered: number | null
  /** The heroes who have come upon something this turn. */
  private readonly arrivals: Int32Array
  private contested = false
  /** The turns on which the scripts and the limit run out, for the heroes now on the grid. */
  private scriptsEnd = Infinity
  private turnLimit = Infinity

  /** Call `start` before anything else. */
  constructor(
    readonly board: Board,
    { logged, visits, steering }: EngineOptions = {},
  ) {
    this.state = new RunState(board)
    this.log = logged ? new EventLog(this.state) : null
    this.behaviors = new Behaviors(this.state)
    this.clashes = new Clashes(this.state, this.log)
    this.visits = visits ?? null
    this.steered = steering?.hero ?? null
    this.arrivals = new Int32Array(board.heroes.length)
    if (steering) this.behaviors.steer(steering.hero, steering.moves)
  }

  /** Work done so far, in units of a few nanoseconds: far cheaper to read than a clock. */
  get effort(): number {
    return this.heroSteps + this.behaviors.cellsSearched
  }

  /** Begins a run, and plays its turn 0. */
  start(seed: number): void {
    const { state, visits } = this
    const { tiles, cells } = state
    state.reset(seed)
    this.seed = seed
    this.behaviors.forgetRoutes()
    if (this.log) this.log.length = 0
    for (let hero = 0; hero < cells.length; hero++) {
      const cell = cells[hero]
      if (tiles[cell] & OCCUPIED) this.contest(cell)
      tiles[cell] |= occupiedOn(0)
      if (visits) visits[cell]++
      this.arrivals[hero] = hero
    }
    this.resolve(cells.length)
    this.findLastTurns()
    this.end = this.findEnd()
  }

  /** Goes to another turn of the run that was started. */
  restore(checkpoint: Checkpoint): void {
    this.state.restore(checkpoint)
    this.behaviors.forgetRoutes()
    if (this.log) this.log.length = this.log.countThrough(checkpoint.turn)
    this.findLastTurns()
    this.end = this.findEnd()
  }

  /** Plays a turn of a run that has not ended. */
  step(): void {
    this.state.turn++
    this.heroSteps += this.state.onGridCount
    const arrivalCount = this.move()
    if (arrivalCount > 0) this.resolve(arrivalCount)
    this.end = this.findEnd()
  }

  /** Plays until the run ends, `turn` has been played, or the total `effort` is reached. */
  advance(turn: number, effort: number): void {
    while (this.end === null && this.state.turn < turn && this.effort < effort) this.step()
  }

  /** Moves every hero, and gives the number of `arrivals`. */
  private move(): number {
    const { state, behaviors, visits, arrivals } = this
    const { tiles, cells, onGrid, onGridCount, random } = state
    const { wanders, randomSteps } = behaviors
    const occupied = occupiedOn(state.turn)
    const vacated = ~(OCCUPIED ^ occupied)
    const eventful = GOLD | MONSTER | EXIT | occupied
    let arrivalCount = 0

    for (let slot = 0; slot < onGridCount; slot++) {
      const hero = onGrid[slot]
      const from = cells[hero]
      const behind = tiles[from]
      tiles[from] = behind & vacated
      const step = wanders[hero]
        ? randomSteps[stepSlot(behind & SIDES, random.twelfth())]
        : behaviors.step(hero)
      const to = from + step
      const ahead = tiles[to]
      tiles[to] = ahead | occupied
      cells[hero] = to
      if (visits !== null) visits[to]++
      if (ahead & eventful) {
        arrivals[arrivalCount++] = hero
        if (ahead & occupied) this.contest(to)
      }
    }
    return arrivalCount
  }

  private contest(cell: number): void {
    this.state.tiles[cell] |= CONTESTED
    this.contested = true
  }

  /** The rest of a turn: clash, then collect, fight and leave. */
  private resolve(arrivalCount: number): void {
    const { state, arrivals } = this
    let anyDeparted = this.contested
    if (this.contested) this.clashes.settle()
    this.contested = false
    for (let at = 0; at < arrivalCount; at++) {
      const hero = arrivals[at]
      if (state.fates[hero] === ALIVE) this.arrive(hero)
      if (state.fates[hero] !== ALIVE) anyDeparted = true
    }
    if (!anyDeparted) return
    state.dropDeparted()
    this.findLastTurns()
  }

  private arrive(hero: number): void {
    const { state, log } = this
    const cell = state.cells[hero]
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

  private findLastTurns(): void {
    const { onGrid, onGridCount, fates } = this.state
    const isSteered = this.steered !== null && fates[this.steered] === ALIVE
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
