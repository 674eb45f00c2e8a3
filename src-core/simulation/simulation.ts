import type { Level } from '../level/level'
import { randomSeed } from '../random'
import { checkedMove, checkHero, useChoosers, type Choosers } from './chooser'
import { EFFORT_SLICE } from './engine/advance-until'
import { Engine } from './engine/engine'
import type { RunEvent } from './events'
import type { Move } from '../maze/move'
import type { RunResult } from './outcome'
import { RunView } from './run-view'
import { Board } from './state/board'

export interface SimulationOptions {
  /** Pick some heroes' moves in place of their behaviors. */
  choosers?: Choosers
}

/** Plays a copy of a level. The level and the seed decide the run completely. */
export class Simulation extends RunView {
  readonly #engine: Engine
  readonly #choosers: Choosers

  /** Plays turn 0. Throws a RangeError for an invalid level, or a seed outside 0 to 2³² − 1. */
  constructor(level: Level, seed?: number, options?: SimulationOptions)
  constructor(
    level: Level | Board,
    seed = randomSeed(),
    { choosers = {} }: SimulationOptions = {},
  ) {
    const engine = new Engine(level instanceof Board ? level : new Board(level), { logged: true })
    super(engine)
    this.#engine = engine
    this.#choosers = choosers
    useChoosers(engine, choosers)
    engine.start(seed)
  }

  /** What happened in the turn last played. */
  get events(): RunEvent[] {
    return this.#engine.log!.ofTurn(this.turn)
  }

  /** Plays one turn. Gives false, and does nothing, if the run had already ended. */
  step(): boolean {
    return this.#play()
  }

  /**
   * As `step`, but the first hero makes this move; or, given moves by hero, each of those does. The
   * others act as usual. Throws a RangeError for a hero or a move that there is not.
   */
  move(moves: Move | Readonly<Record<number, Move>>): boolean {
    const given = new Map<number, Move>()
    for (const [hero, move] of Object.entries(
      typeof moves === 'object' && moves ? moves : [moves],
    )) {
      checkHero(this.#engine, Number(hero))
      given.set(Number(hero), checkedMove(move, this.#engine))
    }
    return this.#play(given)
  }

  /** Plays to the end. */
  run(): RunResult {
    const engine = this.#engine
    while (engine.end === null) {
      engine.log!.length = 0
      engine.advance(Infinity, engine.effort + EFFORT_SLICE)
    }
    return this.result()
  }

  /** Back to turn 0. It costs what the last run changed, not the size of the level. */
  reset(seed = this.seed): void {
    this.#engine.start(seed)
  }

  /**
   * A run that goes on from this turn by itself, with the same chance to come or, given a seed, with
   * that seed's. A chooser cannot be copied, so there its hero waits unless it is given a move.
   */
  clone(seed?: number): Simulation {
    const engine = this.#engine
    const waiting = Object.entries(this.#choosers).map(([hero, { hasFog }]) => [
      hero,
      { hasFog, choose: () => '.' },
    ])
    // A board never changes, so the two share it.
    const board = engine.board as unknown as Level
    const clone = new Simulation(board, this.seed, { choosers: Object.fromEntries(waiting) })
    clone.#engine.restore(engine.checkpoint())
    clone.#engine.log!.copy(engine.log!, engine.log!.countThrough(this.turn - 1))
    if (seed !== undefined) clone.#engine.state.random.reseed((clone.#engine.seed = seed))
    return clone
  }

  #play(given?: ReadonlyMap<number, Move>): boolean {
    const engine = this.#engine
    if (engine.end !== null) return false
    engine.log!.length = 0
    engine.step(given)
    return true
  }
}
