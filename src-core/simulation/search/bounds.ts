import type { Board } from '../state/board'
import { GONE } from '../state/monsters'
import type { BoardPiece } from '../state/piece'
import type { RunState } from '../state/run-state'
import type { Wire } from '../state/wiring'
import type { Meter } from './moves'
import { relaxedDistances, TOO_FAR } from './relaxed-ways'

/** Cells times tables, at four bytes each. */
const MOST_ENTRIES = 2 ** 23
const MOST_SPOTS = 64

/** Plates that must all hold a block at once before the level can be won. */
export interface Demand {
  readonly plates: readonly BoardPiece[]
  /** By cell: the pushes to the nearest of them. */
  readonly toAny: Int32Array
  /** The signal that they send, and by cell the steps to an exit while it stays off. */
  readonly wire?: Wire
  readonly without?: Int32Array
  /** The fewest turns from the last push to an exit. */
  readonly afterward: number
}

/** What a signal that stays off keeps shut or away. */
export const barredWithout = ({ wiring }: Board, wire: Wire): BoardPiece[] =>
  wiring.listeners
    .filter((listener) => listener.wire === wire)
    .filter(({ piece, isThereWhileOn }) =>
      isThereWhileOn ? piece.kind === 'exits' : piece.play.isWall,
    )
    .map(({ piece }) => piece)

/** By cell: the steps to an exit while these pieces bar the way, or are the exits that are away. */
export function distancesWithout(board: Board, barred: readonly BoardPiece[]): Int32Array {
  const away = new Set(barred)
  const exits = board.pieces.exits.filter((exit) => !away.has(exit)).map(({ cell }) => cell)
  const shut = new Set(barred.filter(({ kind }) => kind !== 'exits').map(({ cell }) => cell))
  return relaxedDistances(board, exits, { shut })
}

/** What no play from a state can beat. */
export class Bounds {
  readonly toExit: Int32Array | null
  /** The plates and pits that blocks are meant for, as far as there is room, with the pushes to each. */
  readonly spots = new Map<BoardPiece, Int32Array>()
  readonly demands: Demand[] = []

  constructor(
    private readonly board: Board,
    meter: Meter,
  ) {
    const { tiles, exits, blocks, fixtures, goals, wiring, offsets } = board
    let tablesLeft = Math.max(1, Math.floor(MOST_ENTRIES / tiles.length))
    const table = (make: () => Int32Array) => (meter.spend(2 * tiles.length), tablesLeft--, make())
    const pushesTo = (spots: readonly BoardPiece[]) =>
      table(() =>
        relaxedDistances(
          board,
          spots.map(({ cell }) => cell),
          { isPushed: true },
        ),
      )

    this.toExit = exits.length > 0 ? table(() => distancesWithout(board, [])) : null
    const spots =
      blocks.length > 0 || goals.length > 0
        ? fixtures.filter(({ play }) => play.wantsBlock ?? play.swallow)
        : []
    if (spots.length > Math.min(MOST_SPOTS, tablesLeft / 2)) return
    for (const spot of spots) this.spots.set(spot, pushesTo([spot]))
    if (exits.length === 0) {
      if (goals.length > 0)
        this.demands.push({ plates: goals, toAny: pushesTo(goals), afterward: 0 })
      return
    }
    for (const wire of wiring.wires) {
      const plates = wire.senders.filter((sender) => goals.includes(sender))
      if (plates.length === 0 || (wire.needs !== 'all' && wire.senders.length > 1)) continue
      const without = table(() => distancesWithout(board, barredWithout(board, wire)))
      // Unless it slides, a block stops beside whoever pushed it.
      const beside = plates.flatMap(({ cell }) =>
        Array.from(offsets, (by) => this.toExit![cell + by] ?? TOO_FAR),
      )
      const afterward = fixtures.some(({ play }) => play.isSlippery) ? 0 : Math.min(...beside)
      this.demands.push({ plates, toAny: pushesTo(plates), wire, without, afterward })
    }
  }

  /** No win takes fewer turns. `TOO_FAR` or more if there is none. */
  turnsLeft(state: RunState, hero: number): number {
    const { pilesLeft, itemsLeft } = state.removals
    let least = this.toExit ? this.toExit[state.cells[hero]] : Math.max(pilesLeft, itemsLeft)
    for (const demand of this.demands) {
      const pushes = this.applies(demand, state, hero) ? this.pushesFor(demand, state) : 0
      if (pushes > 0) least = Math.max(least, pushes + demand.afterward)
    }
    return least
  }

  applies({ wire, without }: Demand, state: RunState, hero: number): boolean {
    if (!wire) return true
    const isShut = state.read(wire.on) === 0 && state.read(this.board.wiring.waiting) === 0
    return isShut && without![state.cells[hero]] === TOO_FAR
  }

  /** Of the nearest block. */
  pushesTo(spot: BoardPiece, { blocks: { cells } }: RunState): number {
    const pushes = this.spots.get(spot)!
    let least = TOO_FAR
    for (let block = 0; block < cells.length; block++) {
      if (cells[block] !== GONE) least = Math.min(least, pushes[cells[block]])
    }
    return least
  }

  pushesFor({ plates, toAny }: Demand, state: RunState): number {
    const { cells } = state.blocks
    let [byPlate, byBlock, usable] = [0, 0, 0]
    for (const plate of plates) byPlate += this.pushesTo(plate, state)
    for (let block = 0; block < cells.length; block++) {
      if (cells[block] === GONE || toAny[cells[block]] === TOO_FAR) continue
      usable++
      byBlock += toAny[cells[block]]
    }
    if (usable < plates.length) return TOO_FAR
    return usable === plates.length ? Math.max(byPlate, byBlock) : byPlate
  }
}
