import { LIMITS } from '../../limits'
import { outputOf, ROLL_AGAIN, rotateLeft, twelfthOf } from '../../random'
import type { Arrivals } from './arrivals'
import type { RunState } from './run-state'
import { stepSlot } from './step-table'
import { OCCUPIED, occupiedOn, ONE_VISIT, SIDES, WORTH_A_STOP } from './tiles'

// A footing is a hero's cell and its open sides in one number, which spares a step two loads.
const FOOTING_SHIFT = 4
const footingOn = (cell: number, tile: number): number => (cell << FOOTING_SHIFT) | (tile & SIDES)

/** In the order of `onGrid`. All runs share it, because V8 need not check a constant array. */
const footings = new Int32Array(LIMITS.things)

/**
 * The quick way through turns in which all on the grid are `random` heroes. It plays them until
 * `lastTurn`, or one whose arrivals are not routine, and leaves that turn's to be settled.
 */
export function wander(
  state: RunState,
  randomSteps: Int32Array,
  arrivals: Arrivals,
  lastTurn: number,
): void {
  const { tiles, onGrid, onGridCount } = state
  const words = state.random.state
  let { turn } = state
  let { 0: first, 1: second, 2: third, 3: fourth } = words
  gatherFootings(state)
  for (;;) {
    const occupied = occupiedOn(++turn)
    const vacated = ~OCCUPIED | occupied
    const eventful = WORTH_A_STOP | occupied
    for (let slot = 0; slot < onGridCount;) {
      // `Random.bits`, with its state in registers: a quarter quicker.
      const roll = twelfthOf(outputOf(second))
      const carried = second << 9
      third ^= first
      fourth ^= second
      second ^= third
      first ^= fourth
      third ^= carried
      fourth = rotateLeft(fourth, 11)
      if (roll === ROLL_AGAIN) continue

      const footing = footings[slot]
      const from = footing >> FOOTING_SHIFT
      tiles[from] &= vacated
      const to = (from + randomSteps[stepSlot(footing & SIDES, roll)]) | 0
      const ahead = tiles[to]
      footings[slot++] = footingOn(to, ahead)
      tiles[to] = (ahead | occupied) + ONE_VISIT
      if (ahead & eventful) arrivals.add(onGrid[slot - 1], to, ahead & occupied)
    }
    state.turn = turn
    if (turn >= lastTurn) break
    if (arrivals.count === 0) continue
    if (!arrivals.areRoutine()) break
    arrivals.settle()
  }
  scatterFootings(state)
  words[0] = first
  words[1] = second
  words[2] = third
  words[3] = fourth
}

function gatherFootings({ tiles, cells, lastFootings, onGrid, onGridCount }: RunState): void {
  for (let slot = 0; slot < onGridCount; slot++) {
    const hero = onGrid[slot]
    const cell = cells[hero]
    const last = lastFootings[hero]
    footings[slot] = last >> FOOTING_SHIFT === cell ? last : footingOn(cell, tiles[cell])
  }
}

function scatterFootings({ cells, lastFootings, onGrid, onGridCount }: RunState): void {
  for (let slot = 0; slot < onGridCount; slot++) {
    const hero = onGrid[slot]
    lastFootings[hero] = footings[slot]
    cells[hero] = footings[slot] >> FOOTING_SHIFT
  }
}
