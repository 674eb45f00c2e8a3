import type { RunState } from '../../state/run-state'
import { EXIT, KEY } from '../../state/tiles'
import type { Bearing } from './bearing'
import { FEARLESS } from '../dangers'
import type { Policy } from '../policy'
import { Pursuit } from './pursuit'
import type { Seeking } from '../seeker'
import type { Toolkit } from '../toolkit'

/** A `Seeker` for a board that takes shortcuts: the same steps, from tables and kept routes. */
export class TableSeeker implements Policy {
  isAimless = false
  isLost = false
  private readonly state: RunState
  private readonly wary: boolean
  private readonly toPrize: Pursuit | null
  private readonly toExit: Pursuit
  private readonly toKey: Pursuit
  guide: Bearing | null = null
  /** The obstacles left, and what it could bear, when it was last found to be lost. */
  private lostAmong = 0
  private lostBearable = FEARLESS

  constructor(
    private readonly kit: Toolkit,
    private readonly hero: number,
    { prize, wary = false }: Seeking,
  ) {
    this.state = kit.state
    this.wary = wary
    this.toPrize = prize ? new Pursuit(kit, hero, prize, wary) : null
    this.toExit = new Pursuit(kit, hero, EXIT, wary)
    this.toKey = new Pursuit(kit, hero, KEY, wary)
  }

  forget(): void {
    this.isAimless = this.isLost = false
    this.guide = null
    this.toPrize?.forget()
    this.toExit.forget()
    this.toKey.forget()
  }

  choose(cell: number): number {
    const sides = this.sidesFrom(cell)
    return this.isLost ? this.kit.wanderAmong(sides) : this.kit.evenSide(sides)
  }

  sidesFrom(cell: number): number {
    const { guide } = this
    if (guide === null) return this.reconsider(cell)
    const sides = guide.lead(cell)
    const isOpen = guide.isClear || !this.toPrize!.mayBeHindered(guide, this.bearable)
    return sides !== 0 && isOpen ? sides : this.reconsider(cell)
  }

  private get bearable(): number {
    return this.wary ? this.kit.dangers.bearableBy(this.hero) : FEARLESS
  }

  private reconsider(cell: number): number {
    const { kit, hero, toPrize, toExit, toKey, bearable } = this
    if (this.isStillLost(bearable)) return kit.dangers.safeSides(hero, cell, bearable)
    const sides =
      (toPrize === null || toPrize.isHopeless ? 0 : toPrize.sidesFrom(cell, bearable)) ||
      (toExit.isHopeless ? 0 : this.sidesToExit(cell, bearable)) ||
      (toKey.isHopeless ? 0 : toKey.sidesFrom(cell, bearable))
    this.guide = toPrize === null ? null : toPrize.guide
    this.isLost = sides === 0
    return sides || this.roam(cell, bearable)
  }

  private isStillLost(bearable: number): boolean {
    const { removals, board } = this.state
    if (!this.isLost || board.movers.length > 0) return false
    return this.lostAmong === removals.obstaclesLeft && this.lostBearable === bearable
  }

  private roam(cell: number, bearable: number): number {
    const { kit, toPrize, toExit, toKey } = this
    if (!this.wary && !this.isAimless && toKey.isHopeless && toExit.isHopeless) {
      this.isAimless = toPrize === null || toPrize.isHopeless
      kit.hasNewAimless ||= this.isAimless
    }
    this.lostAmong = this.state.removals.obstaclesLeft
    this.lostBearable = bearable
    return kit.dangers.safeSides(this.hero, cell, bearable)
  }

  private sidesToExit(cell: number, bearable: number): number {
    const { board, tiles, removals } = this.state
    if (bearable !== FEARLESS || removals.doorsLeft > 0 || board.exits.length === 0) {
      return this.toExit.sidesFrom(cell, bearable)
    }
    const { exitDistances, topology } = board
    const nearer = exitDistances[cell] - 1
    let sides = 0
    for (let side = 0; side < 4; side++) {
      if (!(tiles[cell] & (1 << side))) continue
      if (exitDistances[topology.beyond(cell, side)] === nearer) sides |= 1 << side
    }
    this.toExit.isHopeless = sides === 0
    return sides
  }
}
