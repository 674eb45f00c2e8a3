import { DIRECTIONS } from '../maze/directions'
import { scriptOf } from '../maze/move'
import { NOWHERE } from '../simulation/state/steps'
import type { Topology } from '../topology/topology'
import type { Budget } from './budget'

export { NOWHERE }

// What a search makes of a cell that it comes to.
export const SHUN = 0
export const PASS = 1
export const FOUND = 2
export type Meeting = typeof SHUN | typeof PASS | typeof FOUND

const CELLS_A_BILL = 4096

/** Where a step ends, by way of a portal if it meets one; `NOWHERE` for a wall. Doors are no bar. */
export const stepFrom = (topology: Topology, cell: number, side: number): number =>
  topology.cells[cell] & (1 << side) ? topology.beyond(cell, side) : NOWHERE

/** Breadth-first searches of the steps that a hero can take. Each costs the cells it visits. */
export class Walker {
  /** By cell: one more than the side of the step that reached it, or 0. */
  private readonly marks: Uint8Array
  private readonly queue: Int32Array
  /** For the few cells that were reached by a portal or a slide: where that step began. */
  private readonly jumps = new Map<number, number>()
  private queued = 0
  private start = 0

  constructor(
    readonly topology: Topology,
    private readonly budget: Budget,
    /** Where a step ends, for a level in which the topology cannot tell. */
    private readonly step?: (cell: number, side: number) => number,
  ) {
    this.marks = new Uint8Array(topology.cells.length)
    this.queue = new Int32Array(topology.cells.length)
  }

  /** The nearest cell but `start` that `meet` calls `FOUND`, or `NOWHERE`. */
  search(start: number, meet: (cell: number, steps: number) => Meeting): number {
    const { marks, queue, topology, step } = this
    while (this.queued > 0) marks[queue[--this.queued]] = 0
    if (this.jumps.size > 0) this.jumps.clear()
    this.start = queue[this.queued++] = start
    marks[start] = 1
    const shunned = DIRECTIONS.length + 1
    for (let next = 0, layerEnd = 0, steps = 0; next < this.queued; next++) {
      if (next === layerEnd) [layerEnd, steps] = [this.queued, steps + 1]
      if (next % CELLS_A_BILL === CELLS_A_BILL - 1) this.budget.spend(CELLS_A_BILL)
      const from = queue[next]
      if (marks[from] === shunned) continue
      for (let side = 0; side < 4; side++) {
        const cell = step ? step(from, side) : stepFrom(topology, from, side)
        if (cell === NOWHERE || marks[cell]) continue
        const meeting = meet(cell, steps)
        queue[this.queued++] = cell
        marks[cell] = meeting === SHUN ? shunned : side + 1
        if (cell !== from + topology.offsets[side]) this.jumps.set(cell, from)
        if (meeting === FOUND) return this.finish(cell)
      }
    }
    return this.finish(NOWHERE)
  }

  /** The way by which the last search came to a cell that it passed or found. */
  wayTo(end: number): { cells: Int32Array; script: string } {
    let steps = 0
    for (let cell = end; cell !== this.start; cell = this.before(cell)) steps++
    const cells = new Int32Array(steps + 1).fill(this.start)
    const sides = new Uint8Array(steps)
    for (let cell = end; steps > 0; cell = this.before(cell)) {
      cells[steps--] = cell
      sides[steps] = this.marks[cell] - 1
    }
    return { cells, script: scriptOf(sides) }
  }

  private before(cell: number): number {
    return this.jumps.get(cell) ?? cell - this.topology.offsets[this.marks[cell] - 1]
  }

  private finish(cell: number): number {
    this.budget.spend(this.queued % CELLS_A_BILL)
    return cell
  }
}
