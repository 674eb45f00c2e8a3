import type { Rules } from '../../level/rules'
import { MOVES } from '../../maze/move'
import { SIDES } from '../state/tiles'

const ROLLS = 12
const ALL_SIDES = [0, 1, 2, 3]

export const WAIT = -1
const SIDES_BY_CODE = new Int8Array(128).fill(WAIT)
for (const side of ALL_SIDES) SIDES_BY_CODE[MOVES[side].charCodeAt(0)] = side

/** The side that a move goes through, or `WAIT`. */
export const sideOf = (move: string): number => SIDES_BY_CODE[move.charCodeAt(0)]

/** Where a step table keeps the outcome of a roll of `Random.twelfth` among `sides`. */
export const stepSlot = (sides: number, roll: number): number => (sides << 4) | roll

export const STEP_TABLE_SIZE = stepSlot(SIDES + 1, 0)

/** For each set of sides and each roll, what the chosen step adds to a cell's index. */
export function stepTable(offsets: Int32Array, wander: Rules['wander']): Int32Array {
  const table = new Int32Array(STEP_TABLE_SIZE)
  for (let sides = 1; sides <= SIDES; sides++) {
    const allowed = ALL_SIDES.filter((side) => sides & (1 << side))
    const candidates = wander === 'open' ? allowed : ALL_SIDES
    for (let roll = 0; roll < ROLLS; roll++) {
      const side = candidates[Math.floor((roll * candidates.length) / ROLLS)]
      if (allowed.includes(side)) table[stepSlot(sides, roll)] = offsets[side]
    }
  }
  return table
}
