import { floorIndexAt } from '#core/level/floors'
import type { AnyThing, Level } from '#core/level/level'
import type { Position } from '#core/maze/cell'
import { directionOf } from '#core/maze/directions'
import { visibleCells } from '#core/maze/sight'
import type { RunEvent } from '#core/simulation/events'
import type { Move } from '#core/maze/move'
import { moves } from '#core/mechanics/monster'
import type { StepPreview } from '#core/simulation/preview'
import type { HeroState } from '#core/simulation/run-view'
import { Play } from '#core/simulation/timeline/play'

export type State = 'playing' | 'won' | 'lost'

export const dangersOf = ({ meets }: StepPreview): AnyThing[] =>
  meets.filter(({ kind }) => kind === 'monsters' || kind === 'traps')

/** One try at a level, by its only hero, and what has been seen on the way. */
export class Attempt {
  readonly play: Play
  readonly hasMovers: boolean
  /** By cell. An undo forgets nothing, as the player does not. */
  readonly seen: Uint8Array
  inSight = new Set<number>()

  constructor(
    readonly level: Level,
    readonly seed: number,
    script = '',
  ) {
    this.play = new Play(level, seed, 0)
    this.hasMovers = level.monsters.some(moves)
    this.seen = new Uint8Array(level.width * level.height)
    this.#look()
    for (const move of script) this.move(move as Move)
  }

  get hero(): HeroState {
    return this.play.now.hero(0)
  }

  get state(): State {
    if (this.play.now.hasWon(0)) return 'won'
    return this.hero.fate === 'alive' ? 'playing' : 'lost'
  }

  /** Its place in the level's floors, or −1. */
  get floor(): number {
    return floorIndexAt(this.level.floors, this.hero)
  }

  /** Those of the turn last played. */
  get events(): RunEvent[] {
    const { events, turn } = this.play
    return events.ofTurn(turn)
  }

  /** The cell that a move heads for. */
  ahead(move: Move): Position {
    const { x, y } = this.hero
    const { dx = 0, dy = 0 } = directionOf(move) ?? {}
    return { x: x + dx, y: y + dy }
  }

  preview(move: Move, from?: Position): StepPreview {
    return this.play.now.preview(0, move, from)
  }

  move(move: Move): void {
    if (this.play.move(move)) this.#look()
  }

  takeBack(): void {
    if (this.play.takeBack()) this.#look()
  }

  #look(): void {
    const { maze } = this.level
    const isOpaque = (x: number, y: number) => !maze.isOpen(x, y) || this.play.now.isOpaque(x, y)
    this.inSight = new Set(visibleCells(maze, this.hero, isOpaque))
    for (const cell of this.inSight) this.seen[cell] = 1
  }
}
