import type { Monster } from '../level/monster'
import type { Engine } from './engine/engine'
import { GOLD, MONSTER } from './engine/tiles'
import { FATES, isDead, type End, type Fate, type RunResult } from './outcome'

/** A hero at one moment of a run. One who has left the grid keeps its last position and health. */
export interface HeroState {
  readonly name: string
  readonly x: number
  readonly y: number
  readonly health: number
  /** The gold it holds or escaped with: none if it is dead. */
  readonly wallet: number
  readonly fate: Fate
}

/** A run as it stands, to be read. */
export class RunView {
  readonly #engine: Engine

  constructor(engine: Engine) {
    this.#engine = engine
  }

  get seed(): number {
    return this.#engine.seed
  }

  /** The turn last played: 0 at the start, once the heroes have met what is on their cells. */
  get turn(): number {
    return this.#engine.state.turn
  }

  /** Why the run ended, or null while it goes on. */
  get end(): End | null {
    return this.#engine.end
  }

  /** In the level's order. They are made afresh each time; `hero` makes just one. */
  get heroes(): HeroState[] {
    return this.#engine.board.heroes.map((_, index) => this.hero(index))
  }

  get goldLeft(): number {
    const { board, state } = this.#engine
    return state.wallets.reduce((left, wallet) => left - wallet, board.totalGold)
  }

  /** What was in the wallets of the dead. */
  get goldLost(): number {
    const { wallets, fates } = this.#engine.state
    return wallets.reduce((lost, wallet, hero) => (isDead(fates[hero]) ? lost + wallet : lost), 0)
  }

  get monstersLeft(): number {
    return this.#engine.state.monstersLeft
  }

  hero(index: number): HeroState {
    const { board, state } = this.#engine
    return {
      name: board.heroes[index].name,
      ...board.maze.positionOf(state.cells[index]),
      health: state.health[index],
      wallet: state.goldOf(index),
      fate: FATES[state.fates[index]],
    }
  }

  /** The gold that still lies on a cell. */
  goldAt(x: number, y: number): number {
    const { board, state } = this.#engine
    const cell = board.maze.indexOf(x, y)
    return state.tiles[cell] & GOLD ? board.gold[cell] : 0
  }

  /** The monster that still stands on a cell. */
  monsterAt(x: number, y: number): Monster | undefined {
    const { board, state } = this.#engine
    const cell = board.maze.indexOf(x, y)
    return state.tiles[cell] & MONSTER ? board.monsterOn(cell) : undefined
  }

  result(): RunResult {
    const { seed, turn: turns, end, goldLeft, goldLost, monstersLeft } = this
    const heroes = this.heroes.map(({ name, x, y, health, wallet: gold, fate }) => {
      return { name, x, y, health, gold, fate }
    })
    return { seed, turns, end, goldLeft, goldLost, monstersLeft, heroes }
  }
}
