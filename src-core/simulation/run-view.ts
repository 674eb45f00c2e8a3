import type { Door, Item } from '../level/things'
import type { Monster } from '../level/monster'
import type { Position } from '../maze/cell'
import type { Engine } from './engine/engine'
import { Fog } from './fog'
import { MOVES, type Move } from '../maze/move'
import { FATES, isDead, type End, type Fate, type RunResult } from './outcome'
import { GONE } from './state/monsters'
import { DOOR, GOLD, ITEM, MONSTER } from './state/tiles'

/** A hero at one moment of a run. One who has left the grid keeps its last position and health. */
export interface HeroState {
  readonly name: string
  readonly x: number
  readonly y: number
  readonly health: number
  /** The gold it holds or escaped with: none if it is dead. */
  readonly wallet: number
  readonly fate: Fate
  readonly attack: number
  readonly defense: number
  /** Sorted, each as many times as it is held. */
  readonly keys: string[]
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
    return this.#engine.state.stock.monstersLeft
  }

  get itemsLeft(): number {
    return this.#engine.state.stock.itemsLeft
  }

  hero(index: number): HeroState {
    const { board, state } = this.#engine
    return {
      name: board.heroes[index].name,
      ...board.maze.positionOf(state.cells[index]),
      health: state.health[index],
      wallet: state.goldOf(index),
      fate: FATES[state.fates[index]],
      attack: state.stock.attack[index],
      defense: state.stock.defense[index],
      keys: state.stock.keys.of(index).map((key) => board.topology.keyNames[key]),
    }
  }

  /** The steps of a hero that would not be ignored now, in the order w, a, d, s. */
  movesOf(hero: number): Move[] {
    const { state } = this.#engine
    const sides = state.sidesFor(hero, state.cells[hero])
    return MOVES.filter((_, side) => sides & (1 << side))
  }

  /** The heroes who go by what they see, by their places in the level's list. */
  get heroesInFog(): number[] {
    return [...this.#engine.memories.keys()]
  }

  /** What a hero has seen, or null unless it is among `heroesInFog`. */
  fog(hero: number): Fog | null {
    const memory = this.#engine.memories.get(hero)
    return memory ? new Fog(memory, this.#engine.board.maze) : null
  }

  /** The gold that still lies on a cell. */
  goldAt(x: number, y: number): number {
    const { board, state } = this.#engine
    const cell = board.maze.indexOf(x, y)
    return state.tiles[cell] & GOLD ? board.gold[cell] : 0
  }

  /** The monster that is on a cell now. Its own `x` and `y` are where it started. */
  monsterAt(x: number, y: number): Monster | undefined {
    const { board, state } = this.#engine
    const cell = board.maze.indexOf(x, y)
    return state.tiles[cell] & MONSTER ? board.monsters[state.monsters.on(cell)] : undefined
  }

  /** Where a monster is, by its place in the level's list, or null once it is dead. */
  monsterPosition(index: number): Position | null {
    const { board, state } = this.#engine
    const cell = state.monsters.cellOf(index)
    return cell === GONE ? null : board.maze.positionOf(cell)
  }

  /** The item that still lies on a cell. */
  itemAt(x: number, y: number): Item | undefined {
    const { board, state } = this.#engine
    const cell = board.maze.indexOf(x, y)
    return state.tiles[cell] & ITEM ? board.items[board.itemOn[cell]] : undefined
  }

  /** The door on a cell, while it is locked. */
  doorAt(x: number, y: number): Door | undefined {
    const { board, state } = this.#engine
    const cell = board.maze.indexOf(x, y)
    return state.tiles[cell] & DOOR ? board.doors[board.topology.doorOn[cell]] : undefined
  }

  result(): RunResult {
    const { seed, turn: turns, end, goldLeft, goldLost, monstersLeft } = this
    const heroes = this.heroes.map(({ name, x, y, health, wallet: gold, ...rest }) => {
      return { name, x, y, health, gold, ...rest }
    })
    return { seed, turns, end, goldLeft, goldLost, monstersLeft, heroes }
  }
}
