import { SIDES } from '../../state/tiles'
import type { RouteSearch } from './route-search'

/** A route's entry is a cell, and the sides of it that lead on. */
export const ENTRY_SHIFT = 4

const NO_ENTRIES = new Int32Array(0)

/**
 * Every shortest way from a hero to its nearest targets, kept so that it need not search again at
 * each step. Its entries are the targets, then the cells on the way by falling distance from the
 * hero, and last the barriers: cells that the search could not enter, but some day might.
 */
export class Route {
  /** Whether the rest means anything. */
  isFound = false
  // How things stood when it was last known to hold; see `RouteKeeper.follow`.
  obstacles = 0
  monsterSteps = 0
  bearable = 0

  entries = NO_ENTRIES
  targetsEnd = 0
  wayEnd = 0
  end = 0
  /** Whether it has only the first part of the way, or of the barriers. */
  isCutShort = false
  /** The entry that the hero was last seen on. */
  cursor = 0

  /** @param target The bits of a tile that mark what is sought. */
  constructor(
    readonly hero: number,
    readonly target: number,
  ) {}

  get leadsNowhere(): boolean {
    return this.targetsEnd === 0
  }

  /** Keeps what a search found: of a way with more than `most` cells, the part nearest the hero. */
  copy(
    { way, wayLength, targetCount, barriers, barrierCount, notes }: RouteSearch,
    most: number,
  ): void {
    this.isCutShort = wayLength + barrierCount > most
    const start = Math.max(targetCount, wayLength - most)
    const barriersKept = this.isCutShort ? 0 : barrierCount
    const needed = targetCount + wayLength - start + barriersKept
    if (needed > this.entries.length) this.entries = new Int32Array(needed + (needed >> 2) + 8)

    const { entries } = this
    let end = 0
    for (let at = 0; at < targetCount; at++) entries[end++] = way[at] << ENTRY_SHIFT
    for (let at = start; at < wayLength; at++)
      entries[end++] = (way[at] << ENTRY_SHIFT) | (notes[way[at]] & SIDES)
    this.wayEnd = end
    this.cursor = end - 1
    for (let at = 0; at < barriersKept; at++) entries[end++] = barriers[at] << ENTRY_SHIFT
    this.end = end
    this.targetsEnd = targetCount
    this.isFound = true
  }

  hasAllTargets(tiles: Int32Array): boolean {
    const { entries, target, targetsEnd } = this
    for (let at = 0; at < targetsEnd; at++) {
      if (!(tiles[entries[at] >> ENTRY_SHIFT] & target)) return false
    }
    return true
  }

  /** The sides that lead on from `cell`: none if it is off the route. */
  sidesFrom(cell: number): number {
    const { entries, cursor, targetsEnd, wayEnd } = this
    // Entries are in order of distance, so the one wanted is just before the last, but for noise.
    for (let on = cursor - 1, back = cursor; on >= targetsEnd || back < wayEnd; on--, back++) {
      if (on >= targetsEnd && entries[on] >> ENTRY_SHIFT === cell) this.cursor = on
      else if (back < wayEnd && entries[back] >> ENTRY_SHIFT === cell) this.cursor = back
      else continue
      return entries[this.cursor] & SIDES
    }
    return 0
  }
}
