import type { EventDetails, EventType, RunEvent } from '../events'
import type { RunState } from './run-state'

export const NO_WINNER = -1

const TYPES: readonly EventType[] = ['collect', 'fight', 'slain', 'clash', 'escape']
const TYPE_BITS = 3
const [TURN, CELL, HERO_AND_TYPE, DETAIL, FIELDS] = [0, 1, 2, 3, 4]

/**
 * A run's events in order, packed. Each uses up a pile, a monster or a hero, so their number is
 * bounded by the level, however long the run.
 */
export class EventLog {
  length = 0
  private packed = new Int32Array(64 * FIELDS)

  constructor(private readonly state: RunState) {}

  /** Notes what has just happened to `hero`. `detail` is a fight's health or a clash's winner. */
  record(type: EventType, hero: number, detail = 0): void {
    const at = this.length++ * FIELDS
    if (at === this.packed.length) {
      const full = this.packed
      this.packed = new Int32Array(2 * at)
      this.packed.set(full)
    }
    this.packed[at + TURN] = this.state.turn
    this.packed[at + CELL] = this.state.cells[hero]
    this.packed[at + HERO_AND_TYPE] = (hero << TYPE_BITS) | TYPES.indexOf(type)
    this.packed[at + DETAIL] = detail
  }

  turnAt(index: number): number {
    return this.packed[index * FIELDS + TURN]
  }

  typeAt(index: number): EventType {
    return TYPES[this.packed[index * FIELDS + HERO_AND_TYPE] & ((1 << TYPE_BITS) - 1)]
  }

  /** How many events there are up to and including `turn`. */
  countThrough(turn: number): number {
    let low = 0
    let high = this.length
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.turnAt(middle) <= turn) low = middle + 1
      else high = middle
    }
    return low
  }

  /** The events from `start` up to, but not including, `end`. */
  slice(start = 0, end = this.length): RunEvent[] {
    const events: RunEvent[] = []
    for (let index = Math.max(start, 0); index < Math.min(end, this.length); index++) {
      const at = index * FIELDS
      const cell = this.packed[at + CELL]
      const hero = this.packed[at + HERO_AND_TYPE] >> TYPE_BITS
      events.push({
        turn: this.turnAt(index),
        hero,
        ...this.state.board.maze.positionOf(cell),
        ...this.details(this.typeAt(index), hero, cell, this.packed[at + DETAIL]),
      })
    }
    return events
  }

  private details(type: EventType, hero: number, cell: number, detail: number): EventDetails {
    const { board, wallets } = this.state
    if (type === 'collect') return { type, gold: board.gold[cell] }
    // A wallet stays as it was when its hero left the grid, so the log need not keep it.
    const gold = wallets[hero]
    if (type === 'escape') return { type, gold }
    if (type === 'clash') return { type, winner: detail === NO_WINNER ? null : detail, gold }
    const { name: monster, damage } = board.monsterOn(cell)!
    const fight = { monster, damage, health: detail }
    return type === 'fight' ? { type, ...fight } : { type, ...fight, gold }
  }
}
