import FlatQueue from 'flatqueue'
import { scriptOf } from '../../../../maze/move'
import { EXIT } from '../../../../topology/cells'
import { NOWHERE, stepFrom } from '../../../walker'
import type { Puzzle } from '../puzzle'
import { tollsOf } from './tolls'

interface Arrival {
  readonly cell: number
  readonly steps: number
}

/** The mark of the hero's own cell. Those below it are one more than a side. */
const START = 5
const CELLS_A_BILL = 4096

/** The way out with the least damage, by the fewest steps, for a hero who takes no item. */
export const safestWay = (puzzle: Puzzle): string | null => new SafestWay(puzzle).find()

/**
 * It goes on from the least hurt arrivals first, and among those from the earliest, so the first
 * way found to a cell is the best.
 */
class SafestWay {
  private readonly tolls: Int32Array
  /** By cell: the step that reached it, or 0. */
  private readonly marks: Uint8Array
  /** For cells that were reached through a portal: where that step began. */
  private readonly jumps = new Map<number, number>()
  private readonly queue: Int32Array
  /** By the damage taken: the cells from which the search has yet to go on. */
  private readonly waiting = new Map<number, Arrival[]>()
  private readonly damages = new FlatQueue<number>()

  constructor(private readonly puzzle: Puzzle) {
    const { tolls, firstToll } = tollsOf(puzzle)
    this.tolls = tolls
    this.marks = new Uint8Array(tolls.length)
    this.queue = new Int32Array(tolls.length)
    this.marks[puzzle.start] = START
    this.postpone(puzzle.start, firstToll, 0)
  }

  find(): string | null {
    while (this.damages.length > 0) {
      const exit = this.spread(this.damages.pop()!)
      if (exit !== NOWHERE) return this.scriptTo(exit)
    }
    return null
  }

  private postpone(cell: number, damage: number, steps: number): void {
    if (damage > this.puzzle.spareHealth || this.waiting.get(damage)?.push({ cell, steps })) return
    this.waiting.set(damage, [{ cell, steps }])
    this.damages.push(damage, damage)
  }

  /** Goes everywhere that can be reached for exactly `damage`, until it comes to an exit. */
  private spread(damage: number): number {
    const { tolls, marks, queue } = this
    const { walker, budget } = this.puzzle
    const { topology } = walker
    const waiting = this.waiting.get(damage)!.sort((a, b) => b.steps - a.steps)
    for (let next = 0, queued = 0, steps = 0; next < queued || waiting.length > 0; steps++) {
      if (next === queued) steps = waiting.at(-1)!.steps
      while (waiting.at(-1)?.steps === steps) queue[queued++] = waiting.pop()!.cell
      for (const layerEnd = queued; next < layerEnd; next++) {
        const from = queue[next]
        if (topology.cells[from] & EXIT) return from
        if (next % CELLS_A_BILL === 0) budget.spend(next === 0 ? 10 : CELLS_A_BILL)
        for (let side = 0; side < 4; side++) {
          const cell = stepFrom(topology, from, side)
          if (cell === NOWHERE || marks[cell]) continue
          marks[cell] = side + 1
          if (cell !== from + topology.offsets[side]) this.jumps.set(cell, from)
          if (tolls[cell] > 0) this.postpone(cell, damage + tolls[cell], steps + 1)
          else queue[queued++] = cell
        }
      }
    }
    return NOWHERE
  }

  private scriptTo(exit: number): string {
    const { offsets } = this.puzzle.walker.topology
    const sides: number[] = []
    for (let cell = exit; this.marks[cell] !== START;) {
      const side = this.marks[cell] - 1
      sides.push(side)
      cell = this.jumps.get(cell) ?? cell - offsets[side]
    }
    return scriptOf(new Uint8Array(sides).reverse())
  }
}
