import { withRoom } from '../../with-room'
import type { EventDetails, EventType, RunEvent } from '../events'
import type { Observer } from '../state/observer'
import type { RunState } from '../state/run-state'

/** Each type of event, and whether the same thing can cause it any number of times. */
const RECURS: Record<EventType, boolean> = {
  collect: false,
  fight: false,
  slain: false,
  outmatched: false,
  clash: false,
  escape: false,
  unlock: false,
  take: false,
  'fatal-trap': false,
  trap: true,
  fill: false,
  buy: false,
  portal: true,
  push: true,
  pull: true,
  read: true,
  signal: true,
}
const TYPES = Object.keys(RECURS) as EventType[]
const TYPE_BITS = 5
const [TURN, CELL, HERO_AND_TYPE, INDEX, AMOUNT, HEALTH, SALES, FIELDS] = [0, 1, 2, 3, 4, 5, 6, 7]

/** A log of this length takes no more of the events that recur. */
export const FULL_LOG = 1_000_000

/**
 * A run's events in order, packed. All but those that recur use up a thing or a hero, so its size
 * is bounded by the level, however long the run.
 */
export class EventLog implements Observer {
  readonly hearsGold = true
  length = 0
  private packed = new Float64Array(0)
  /** By wire: the turn on which it first came on. */
  private firstTurns = new Map<number, number>()

  constructor(private readonly state: RunState) {}

  onStart(): void {
    this.length = 0
    this.firstTurns.clear()
  }

  /** Forgets what came after `turn`. */
  cut(turn: number): void {
    this.length = this.countThrough(turn)
    for (const [wire, first] of this.firstTurns) if (first > turn) this.firstTurns.delete(wire)
  }

  onEvent(type: EventType, hero: number, index: number, amount: number): void {
    if (type === 'signal' && !this.firstTurns.has(index))
      this.firstTurns.set(index, this.state.turn)
    if (this.length >= FULL_LOG && RECURS[type]) return
    const at = this.length++ * FIELDS
    const packed = (this.packed = withRoom(this.packed, at + FIELDS))
    const { state } = this
    packed[at + TURN] = state.turn
    packed[at + CELL] = state.cells[hero]
    packed[at + HERO_AND_TYPE] = (hero << TYPE_BITS) | TYPES.indexOf(type)
    packed[at + INDEX] = index
    packed[at + AMOUNT] = amount
    packed[at + HEALTH] = state.health[hero]
    if (type === 'buy') packed[at + SALES] = state.stateOf(state.board.pieces.shops[index])
  }

  /** Becomes another log's events from `start` on. */
  copy(other: EventLog, start: number): void {
    this.length = other.length - start
    this.firstTurns = new Map(other.firstTurns)
    this.packed = other.packed.slice(start * FIELDS, other.length * FIELDS)
  }

  turnAt(at: number): number {
    return this.packed[at * FIELDS + TURN]
  }

  typeAt(at: number): EventType {
    return TYPES[this.packed[at * FIELDS + HERO_AND_TYPE] & ((1 << TYPE_BITS) - 1)]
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

  ofTurn(turn: number): RunEvent[] {
    return this.slice(this.countThrough(turn - 1), this.countThrough(turn))
  }

  /** The events from `start` up to, but not including, `end`. */
  slice(start = 0, end = this.length): RunEvent[] {
    const events: RunEvent[] = []
    for (let at = Math.max(start, 0); at < Math.min(end, this.length); at++) {
      const entry = this.packed.subarray(at * FIELDS)
      const hero = entry[HERO_AND_TYPE] >> TYPE_BITS
      events.push({
        turn: entry[TURN],
        hero,
        ...this.state.board.maze.positionOf(entry[CELL]),
        ...this.details(this.typeAt(at), hero, entry),
      })
    }
    return events
  }

  private details(type: EventType, hero: number, entry: Float64Array): EventDetails {
    const { board, wallets } = this.state
    const { [CELL]: cell, [INDEX]: index, [AMOUNT]: damage, [HEALTH]: health } = entry
    // A wallet stays as it was when its hero left the grid, so the log need not keep it.
    const gold = wallets[hero]
    switch (type) {
      case 'collect':
        return { type, gold: board.gold[cell] }
      case 'escape':
        return { type, gold }
      case 'clash':
        return { type, winner: index < 0 ? null : index, gold }
      case 'fight': {
        const { name: monster, bounty } = board.monsters[index]
        return { type, monster, damage, health, index, ...(bounty > 0 && { bounty }) }
      }
      case 'slain':
        return { type, monster: board.monsters[index].name, damage, health, gold, index }
      case 'outmatched':
        return { type, monster: board.monsters[index].name, gold, index }
      case 'trap':
        return { type, trap: board.traps[index].name, damage, health, index }
      case 'fatal-trap':
        return { type, trap: board.traps[index].name, damage, health, gold, index }
      case 'unlock': {
        const { name: door, key, spends: spent } = board.doors[index]
        return { type, door, key, spent, index }
      }
      case 'take': {
        const { name: item, key, attack, defense } = board.items[index]
        return { type, item, key, healed: entry[AMOUNT], attack, defense, health, index }
      }
      case 'portal': {
        const { name: portal, x, y } = board.portals[index]
        return { type, portal, from: { x, y }, index }
      }
      case 'push':
        return {
          type,
          block: board.blocks[index].name,
          to: board.maze.positionOf(entry[AMOUNT]),
          index,
        }
      case 'fill':
        return { type, at: board.maze.positionOf(board.pieces.pits[index].cell), index }
      case 'pull':
        return { type, lever: board.levers[index].name, on: entry[AMOUNT] === 1, index }
      case 'read':
        return { type, sign: board.signs[index].name, text: board.signs[index].text, index }
      case 'buy': {
        const { name: shop, prices, key, attack, defense } = board.shops[index]
        const price = prices[entry[SALES]]
        return { type, shop, price, key, healed: entry[AMOUNT], attack, defense, health, index }
      }
      case 'signal': {
        const { name: signal, text } = board.wiring.wires[index]
        const isFirst = this.firstTurns.get(index) === entry[TURN]
        return { type, signal, on: entry[AMOUNT] === 1, text: isFirst ? text : '' }
      }
    }
  }
}
