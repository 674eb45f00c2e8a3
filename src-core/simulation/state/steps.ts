import { A_BLOCK, A_MONSTER } from '../../mechanics/world'
import type { Board } from './board'
import type { BoardPiece } from './piece'
import type { RunState } from './run-state'
import { BLOCK, FIXTURE, FIXTURES, MONSTER, OCCUPIED, PORTAL, SIDES } from './tiles'

export const NOWHERE = -1

/**
 * What a step would do, by the rules of every mechanic. It changes nothing: the engine, the seekers,
 * the searches and every preview ask it.
 */
export class Steps {
  // Of the step last planned.
  /** Where the hero would be. */
  end = 0
  /** The cell of the portal that would take it there. */
  portal = NOWHERE
  /** Where the block would be that it pushes. */
  blockEnd = NOWHERE
  /** What it would pull, read or buy from. */
  used: BoardPiece | null = null

  protected readonly tiles: Int32Array
  private readonly board: Board

  constructor(private readonly state: RunState) {
    this.tiles = state.tiles
    this.board = state.board
  }

  /** Gives false if the step would be ignored. */
  plan(hero: number, from: number, side: number): boolean {
    this.end = from
    this.portal = this.blockEnd = NOWHERE
    this.used = null
    const to = this.beside(from, side)
    if (to === NOWHERE) return false
    const tile = this.tileAt(to)
    if (tile & BLOCK) return this.planPush(to, side)
    if (tile & FIXTURE && this.board.fixtureAt(to).play.use) return this.planUse(hero, to)
    if (!this.enter(hero, to)) return false
    while (this.portal === NOWHERE && this.isSlippery(this.end)) {
      const next = this.tileAt(this.end) & MONSTER ? NOWHERE : this.beside(this.end, side)
      if (next === NOWHERE || !this.enter(hero, next)) break
    }
    return true
  }

  /** Where a step ends that pushes and uses nothing, or else `NOWHERE`. */
  walk(hero: number, from: number, side: number): number {
    const walks = this.plan(hero, from, side) && this.blockEnd === NOWHERE && this.used === null
    return walks ? this.end : NOWHERE
  }

  /** What is built on the next cell and turns the hero away, such as a locked door or a dear shop. */
  obstacle(hero: number, from: number, side: number): BoardPiece | null {
    const to = this.beside(from, side)
    if (to === NOWHERE || this.tileAt(to) & BLOCK || !(this.tileAt(to) & FIXTURES)) return null
    return this.plan(hero, from, side) ? null : this.board.fixtureAt(to)
  }

  /** Those through which a step would not be ignored. */
  sidesFor(hero: number, cell: number): number {
    const { offsets } = this.board
    const tile = this.tileAt(cell)
    let sides = tile & SIDES
    for (let side = 0; side < 4; side++) {
      // Through a closed side, the neighbor is the cell itself.
      const ahead = this.tileAt(cell + (offsets[side] & -((tile >> side) & 1)))
      const isPlain = !((tile | ahead) & (FIXTURES | BLOCK))
      if (!isPlain && !this.plan(hero, cell, side)) sides &= ~(1 << side)
    }
    return sides
  }

  /** Where a monster's step ends, were no other monster in the way; or `NOWHERE`. */
  monsterStep(from: number, side: number): number {
    const to = this.beside(from, side)
    return to !== NOWHERE && this.admits(A_MONSTER, to) ? to : NOWHERE
  }

  /** Whether nothing that is built there, and no block, keeps `who` off an open cell. */
  admits(who: number, cell: number): boolean {
    const tile = this.tileAt(cell)
    if (tile & BLOCK) return false
    if (!(this.board.tiles[cell] & FIXTURES)) return true
    const fixture = this.board.fixtureAt(cell)
    const { play } = fixture
    if (who < 0 && play.isForHeroes) return false
    return !(tile & FIXTURES) || !(play.isWall || play.bars?.(this.state, fixture, who))
  }

  /** A hero who goes by memory plans with tiles of its own. */
  protected tileAt(cell: number): number {
    return this.tiles[cell]
  }

  /** The neighbor on that side, unless a wall or a rule of either cell forbids the step. */
  private beside(from: number, side: number): number {
    const tile = this.tileAt(from)
    if (!(tile & (1 << side))) return NOWHERE
    const to = from + this.board.offsets[side]
    const isForbidden =
      (tile & FIXTURE && this.forbids(from, side)) ||
      (this.tileAt(to) & FIXTURE && this.forbids(to, side))
    return isForbidden ? NOWHERE : to
  }

  private forbids(cell: number, side: number): boolean {
    const { play, thing } = this.board.fixtureAt(cell)
    return play.forbids?.(thing, side) ?? false
  }

  private isSlippery(cell: number): boolean {
    return (
      (this.tileAt(cell) & FIXTURE) !== 0 && this.board.fixtureAt(cell).play.isSlippery === true
    )
  }

  private enter(hero: number, cell: number): boolean {
    if (!this.admits(hero, cell)) return false
    if (this.tileAt(cell) & PORTAL) {
      const landing = this.board.topology.landing(cell)
      if (!this.admits(hero, landing)) return false
      this.portal = cell
      this.end = landing
    } else this.end = cell
    return true
  }

  private planUse(hero: number, cell: number): boolean {
    const piece = this.board.fixtureAt(cell)
    if (piece.play.canUse?.(this.state, piece, hero) === false) return false
    this.used = piece
    return true
  }

  private planPush(cell: number, side: number): boolean {
    let at = cell
    do {
      const next = this.beside(at, side)
      if (next === NOWHERE || this.tileAt(next) & (MONSTER | OCCUPIED)) break
      if (!this.admits(A_BLOCK, next)) break
      at = next
    } while (this.isSlippery(at))
    if (at === cell) return false
    this.end = cell
    this.blockEnd = at
    return true
  }
}
