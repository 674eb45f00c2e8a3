import type { Work } from '../work'
import { CELLS_BETWEEN_PAUSES, type Question } from './question'

export type Estimate = (cell: number) => number

/**
 * The steps to the goal if there were no walls. Columns plus rows would guess too high where a portal
 * is a short cut, and A* would then miss the shortest path; so portals count.
 */
export function* estimateFor(question: Question): Work<Estimate> {
  const { topology, width, goal } = question
  if (topology.portalOn.length > 0) return yield* throughPortals(question)
  const [x, y] = [goal % width, Math.floor(goal / width)]
  return (cell) => Math.abs((cell % width) - x) + Math.abs(Math.floor(cell / width) - y)
}

/** Spreads backward from the goal, over walls too. */
function* throughPortals({ topology, width, goal }: Question): Work<Estimate> {
  const count = topology.cells.length
  /** One more than the steps, so that 0 is "not yet". */
  const marks = new Uint16Array(count)
  const queue = new Int32Array(count)
  let queued = 0
  const reach = (cell: number, mark: number): void => {
    if (marks[cell] !== 0) return
    marks[cell] = mark
    queue[queued++] = cell
  }
  const reachAround = (cell: number, mark: number): void => {
    if (cell >= width) reach(cell - width, mark)
    if (cell % width > 0) reach(cell - 1, mark)
    if (cell % width < width - 1) reach(cell + 1, mark)
    if (cell + width < count) reach(cell + width, mark)
  }

  reach(goal, 1)
  for (let next = 0; next < queued; next++) {
    const cell = queue[next]
    reachAround(cell, marks[cell] + 1)
    for (const portal of topology.portalsInto(cell)) reachAround(portal, marks[cell] + 1)
    if (next % CELLS_BETWEEN_PAUSES === 0) yield
  }
  return (cell) => marks[cell] - 1
}
