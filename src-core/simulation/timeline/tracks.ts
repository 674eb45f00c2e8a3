import type { AnyThing } from '../../level/things'
import type { Engine } from '../engine/engine'

/** How many turns back a trail goes. */
export const TRAIL_TURNS = 100

/** Where the heroes are, and were a turn ago, by hero. The arrays are live: read them, keep none. */
export interface HeroPlaces {
  /** Indexes into `maze.cells`. */
  readonly cells: Int32Array
  readonly previousCells: Int32Array
  /** Indexes into `FATES`. */
  readonly fates: Uint8Array
  readonly previousFates: Uint8Array
  /** The monsters that move or may be absent, by their places in the level's list. */
  readonly movers: Int32Array
  /** By monster, for those that move: its cell, or below zero while it is dead or absent. */
  readonly monsterCells: Int32Array
  readonly previousMonsterCells: Int32Array
  /** By block: its cell, or −1 once it has filled a pit. */
  readonly blockCells: Int32Array
  readonly previousBlockCells: Int32Array
  /** What a signal has called or sent away in the last turn, but for monsters. */
  comersAndGoers(): AnyThing[]
}

/** Steps an engine, and remembers the last few turns for drawing. */
export class Tracks implements HeroPlaces {
  readonly cells: Int32Array
  readonly previousCells: Int32Array
  readonly fates: Uint8Array
  readonly previousFates: Uint8Array
  readonly movers: Int32Array
  readonly monsterCells: Int32Array
  readonly previousMonsterCells: Int32Array
  readonly blockCells: Int32Array
  readonly previousBlockCells: Int32Array
  followed: number | null = null
  /** The followed hero's cell on each turn, oldest first. */
  trail: number[] = []
  /** The turn that its memory reaches back to. */
  since = 0
  /** By listener. */
  private readonly wasThere: Uint8Array

  constructor(private readonly engine: Engine) {
    this.cells = engine.state.cells
    this.fates = engine.state.fates
    this.previousCells = this.cells.slice()
    this.previousFates = this.fates.slice()
    this.movers = engine.board.movers
    this.monsterCells = engine.state.monsters.cells
    this.previousMonsterCells = this.monsterCells.slice()
    this.blockCells = engine.state.blocks.cells
    this.previousBlockCells = this.blockCells.slice()
    this.wasThere = new Uint8Array(engine.board.wiring.listeners.length)
    this.keepAsPrevious()
  }

  comersAndGoers(): AnyThing[] {
    const { board, state } = this.engine
    return board.wiring.listeners
      .filter(({ piece }, at) => Number(state.isThere(piece)) !== this.wasThere[at])
      .filter(({ piece }) => piece.kind !== 'monsters' && !state.isUsedUp(piece))
      .map(({ piece }) => piece.thing)
  }

  /** How many turns before the one shown must be played through `step`. */
  get turnsNeeded(): number {
    return this.followed === null ? 1 : TRAIL_TURNS
  }

  /** Forgets the past: for when the engine has gone to another turn by itself. */
  restart(): void {
    this.since = this.engine.state.turn
    this.keepAsPrevious()
    this.trail = this.followed === null ? [] : [this.cells[this.followed]]
  }

  step(): void {
    this.keepAsPrevious()
    this.engine.step()
    if (this.followed === null) return
    this.trail.push(this.cells[this.followed])
    if (this.trail.length > TRAIL_TURNS + 1) this.trail.shift()
  }

  private keepAsPrevious(): void {
    this.previousCells.set(this.cells)
    this.previousFates.set(this.fates)
    const { board, state } = this.engine
    board.wiring.listeners.forEach(({ piece }, at) => (this.wasThere[at] = +state.isThere(piece)))
    this.previousBlockCells.set(this.blockCells)
    for (const mover of this.movers) this.previousMonsterCells[mover] = this.monsterCells[mover]
  }
}
