import { scriptOf } from '../../../../maze/move'
import { EXIT } from '../../../../topology/cells'
import { NOWHERE, stepFrom } from '../../../walker'
import type { Puzzle } from '../puzzle'
import { tollsOf } from './tolls'

/** At 12 bytes each. */
const MOST_ARRIVALS = 24_000_000
const ARRIVALS_A_TURN = 4096

/**
 * The fewest steps that get a hero out alive if it takes no item: null if none do, and undefined
 * if memory runs out. A cell is come to again only with more health than ever before.
 */
export function* quickestWay(puzzle: Puzzle): Generator<void, string | null | undefined> {
  const { topology } = puzzle.walker
  const { tolls, firstToll } = tollsOf(puzzle)
  const { monsters, traps } = puzzle.level
  const room = Math.min(
    MOST_ARRIVALS,
    tolls.length * (1 + 8 * (monsters.length + traps.length)) + 1,
  )
  // Arrivals are numbered from 1. A step is that of the arrival before it, times four, plus its side.
  const [cells, spares, steps] = [0, 1, 2].map(() => new Int32Array(room))
  const lastArrival = new Int32Array(tolls.length)
  let count = 1
  spares[0] = -1
  cells[count] = puzzle.start
  spares[count] = puzzle.spareHealth - firstToll
  if (spares[count] < 0) return null
  lastArrival[puzzle.start] = count++

  for (let from = 1, layerEnd = 1; from < count; from++) {
    if (from === layerEnd) layerEnd = count
    if (topology.cells[cells[from]] & EXIT) return scriptTo(from, steps)
    if (from % ARRIVALS_A_TURN === 0) yield puzzle.budget.spend(ARRIVALS_A_TURN)
    for (let side = 0; side < 4; side++) {
      const cell = stepFrom(topology, cells[from], side)
      if (cell === NOWHERE) continue
      const spare = spares[from] - tolls[cell]
      if (spare <= spares[lastArrival[cell]]) continue
      if (lastArrival[cell] < layerEnd) lastArrival[cell] = count++
      if (count > room) return undefined
      cells[lastArrival[cell]] = cell
      spares[lastArrival[cell]] = spare
      steps[lastArrival[cell]] = 4 * from + side
    }
  }
  return null
}

function scriptTo(arrival: number, steps: Int32Array): string {
  const sides: number[] = []
  for (; arrival > 1; arrival = steps[arrival] >> 2) sides.push(steps[arrival] & 3)
  return scriptOf(new Uint8Array(sides).reverse())
}
