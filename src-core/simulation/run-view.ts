import type { AnyThing, Door, Item } from '../level/things'
import type { Monster } from '../level/monster'
import type { Position } from '../maze/cell'
import { directionOf, type Direction } from '../maze/directions'
import { scriptMoves } from '../level/script'
import { isOpaque } from './behaviors/views'
import type { Engine } from './engine/engine'
import { Fog } from './fog'
import { MOVES, type Move } from '../maze/move'
import { ALIVE, ESCAPED, FATES, isDead, type End, type Fate, type RunResult } from './outcome'
import { costOf, previewStep, type Cost, type StepPreview } from './preview'
import { GONE } from './state/monsters'
import type { RunState } from './state/run-state'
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

  /** For the solver, which goes on from it. */
  static runStateOf(view: RunView): RunState {
    return view.#engine.state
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
    const all = board.totalGold + state.goldAdded - state.goldSpent
    return state.wallets.reduce((left, wallet) => left - wallet, all)
  }

  get goldSpent(): number {
    return this.#engine.state.goldSpent
  }

  /** Where the blocks are, by row and then column. */
  get blocks(): Position[] {
    const { board, state } = this.#engine
    const cells = state.blocks.cells.filter((cell) => cell !== GONE).sort()
    return Array.from(cells, (cell) => board.maze.positionOf(cell))
  }

  /** The names of those that are on, sorted. */
  get signals(): string[] {
    const { board, state } = this.#engine
    return board.wiring.wires.filter(({ on }) => state.read(on)).map(({ name }) => name)
  }

  /** What was in the wallets of the dead. */
  get goldLost(): number {
    const { wallets, fates } = this.#engine.state
    return wallets.reduce((lost, wallet, hero) => (isDead(fates[hero]) ? lost + wallet : lost), 0)
  }

  get monstersLeft(): number {
    return this.#engine.state.removals.monstersLeft
  }

  get itemsLeft(): number {
    return this.#engine.state.removals.itemsLeft
  }

  hero(index: number): HeroState {
    const { board, state } = this.#engine
    return {
      name: board.heroes[index].name,
      ...board.maze.positionOf(state.cells[index]),
      health: state.health[index],
      wallet: state.goldOf(index),
      fate: FATES[state.fates[index]],
      attack: state.attack[index],
      defense: state.defense[index],
      keys: state.keys.of(index).map((key) => board.topology.keyNames[key]),
    }
  }

  /** Whether a hero has escaped, or lives in a level that is cleared. */
  hasWon(hero: number): boolean {
    const fate = this.#engine.state.fates[hero]
    return fate === ESCAPED || (fate === ALIVE && this.end === 'cleared')
  }

  /** The steps of a hero that would not be ignored now, in the order w, a, d, s. */
  movesOf(hero: number): Move[] {
    const { state } = this.#engine
    const sides = state.sidesFor(hero, state.cells[hero])
    return MOVES.filter((_, side) => sides & (1 << side))
  }

  /** What a hero's step would do now: from where it is, or from another open cell. */
  preview(hero: number, move: Move, from?: Position): StepPreview {
    const { board, state } = this.#engine
    return previewStep(state, hero, from ? board.cellOf(from) : state.cells[hero], move)
  }

  /** What it would cost a hero to meet these things now. */
  costOf(hero: number, things: readonly AnyThing[]): Cost {
    return costOf(this.#engine.state, hero, things)
  }

  /** Where one of the level's things is now, or null while it is absent, dead or used up. */
  positionOf(thing: AnyThing): Position | null {
    const { board, state } = this.#engine
    const piece = board.pieceOf(thing)
    if (!piece || !state.isThere(piece)) return null
    const { kind, index } = piece
    const cells = {
      heroes: state.cells,
      monsters: state.monsters.cells,
      blocks: state.blocks.cells,
    }
    const cell = kind in cells ? cells[kind as keyof typeof cells][index] : piece.cell
    return cell === GONE ? null : board.maze.positionOf(cell)
  }

  /** 1 for a lever that is pulled, the sales of a shop, and 0 for what keeps no state. */
  stateOf(thing: AnyThing): number {
    const { board, state } = this.#engine
    const piece = board.pieceOf(thing)
    return piece ? state.stateOf(piece) : 0
  }

  /** Whether a thing that can send a signal is pressed, pulled, read, dead or taken. */
  isOn(thing: AnyThing): boolean {
    const { board, state } = this.#engine
    const piece = board.pieceOf(thing)
    return piece?.play.isOn?.(state, piece) ?? false
  }

  /** Whether a cell stops a line of sight. */
  isOpaque(x: number, y: number): boolean {
    const { board, state } = this.#engine
    return isOpaque(state, board.maze.indexOf(x, y))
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

  /** Where a monster is, by its place in the level's list, or null if it is dead or absent. */
  monsterPosition(index: number): Position | null {
    const { board, state } = this.#engine
    const cell = state.monsters.cellOf(index)
    return cell < 0 ? null : board.maze.positionOf(cell)
  }

  /** The step that a patrol tries next. Undefined if it will wait, and for any other monster. */
  headingOf(index: number): Direction | undefined {
    const { board, state } = this.#engine
    const { movement, route } = board.monsters[index]
    const move = movement === 'patrol' && scriptMoves(route)[state.monsters.routePlaces[index]]
    return directionOf(move)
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
    const { seed, turn, end, goldLeft, goldLost, goldSpent, monstersLeft, blocks, signals } = this
    const heroes = this.heroes.map(({ name, x, y, health, wallet: gold, ...rest }) => {
      return { name, x, y, health, gold, ...rest }
    })
    const gold = { goldLeft, goldLost, goldSpent }
    return { seed, turns: turn, end, ...gold, monstersLeft, blocks, signals, heroes }
  }
}
