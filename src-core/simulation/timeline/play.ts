import { Hero } from '../../level/hero'
import type { Level } from '../../level/level'
import type { Rules } from '../../level/rules'
import { LIMITS } from '../../limits'
import type { Position } from '../../maze/cell'
import type { Move } from '../../maze/move'
import { ALIVE } from '../outcome'
import type { Board } from '../state/board'
import { variantOf } from '../variant'
import { Timeline } from './timeline'

export type { Move }

/** The level with one more hero, its last, to play as. It shares the level's grids. */
export function withStandIn(level: Level, { x, y }: Position): Level {
  const standIn = new Hero(x, y, 'Player', LIMITS.health.max)
  return variantOf(level, { heroes: [...level.heroes, standIn] })
}

/** A run in which a player moves one hero, a turn at a time, and the others act as usual. */
export class Play extends Timeline {
  private readonly moves: Move[]
  private readonly rules: Rules
  /** The moves so far and those that were taken back, until the player goes another way. */
  private readonly course: Move[] = []

  /** @param hero The steered hero's place in the level's list. */
  constructor(
    level: Level | Board,
    seed: number,
    readonly hero: number,
  ) {
    const moves: Move[] = []
    super(level, seed, { steering: { hero, moves } })
    this.moves = moves
    this.rules = level.rules
  }

  get script(): string {
    return this.moves.join('')
  }

  /** False once the hero has left the grid or the run has ended. */
  get canMove(): boolean {
    const isOnGrid = this.places.fates[this.hero] === ALIVE
    return isOnGrid && this.now.end === null && this.turn < LIMITS.turns.max
  }

  /** The move that was made from the turn shown, before it was taken back or rewound. */
  get nextMove(): Move | null {
    return this.course[this.turn] ?? null
  }

  /** Once the hero is gone, the others can play on to the end. */
  protected override get horizon(): number {
    return this.recording.engine.state.fates[this.hero] === ALIVE ? this.moves.length : Infinity
  }

  /** Plays a turn on from the one shown, in place of any later ones. Gives false if it cannot. */
  move(move: Move): boolean {
    if (!this.canMove) return false
    if (this.turn < this.explored) this.keepMoves(this.turn)
    if (move !== this.nextMove) {
      this.course.length = this.turn
      this.course.push(move)
    }
    this.moves.push(move)
    return this.seek(this.moves.length)
  }

  /** Undoes the last move up to the turn shown, and any later ones. Gives false if there is none. */
  takeBack(): boolean {
    const made = Math.min(this.turn, this.moves.length)
    if (made === 0) return false
    this.keepMoves(made - 1)
    return this.seek(this.moves.length)
  }

  /** The hero and rules with which this seed replays the moves so far. */
  kept(): { hero: Hero; rules: Rules } {
    return {
      hero: this.heroes[this.hero].with({ behavior: 'script', script: this.script }),
      rules: { ...this.rules, maxTurns: Math.max(this.rules.maxTurns, this.moves.length) },
    }
  }

  private keepMoves(count: number): void {
    this.moves.length = count
    this.recording.cut(count)
  }
}
