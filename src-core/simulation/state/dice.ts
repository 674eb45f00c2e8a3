import type { Rules } from '../../level/rules'
import { WAIT } from '../../maze/move'
import type { Random } from '../../random'
import { SIDES } from './tiles'

const ROLLS = 12
const ALL_SIDES = [0, 1, 2, 3]

/** Where a table keeps the outcome of a roll of `Random.twelfth` among `sides`. */
export const rollSlot = (sides: number, roll: number): number => (sides << 4) | roll

function sideTable(wander: Rules['wander']): Int8Array {
  const table = new Int8Array(rollSlot(SIDES + 1, 0)).fill(WAIT)
  for (let sides = 1; sides <= SIDES; sides++) {
    const allowed = ALL_SIDES.filter((side) => sides & (1 << side))
    const candidates = wander === 'open' ? allowed : ALL_SIDES
    for (let roll = 0; roll < ROLLS; roll++) {
      const side = candidates[Math.floor((roll * candidates.length) / ROLLS)]
      if (allowed.includes(side)) table[rollSlot(sides, roll)] = side
    }
  }
  return table
}

/** For each set of sides and each roll, the side that is taken, or `WAIT`. */
export const SIDE_TABLES = { open: sideTable('open'), any: sideTable('any') }
const EVEN_SIDES = SIDE_TABLES.open

/** A table's sides as steps between cells. `Int32Array.from` would take much of a short run's time. */
export function stepsOf(table: Int8Array, offsets: ArrayLike<number>): Int32Array {
  const steps = new Int32Array(table.length)
  for (let slot = 0; slot < table.length; slot++)
    if (table[slot] !== WAIT) steps[slot] = offsets[table[slot]]
  return steps
}

/** The chance in monsters' steps and fights. A search puts its own in place of the run's. */
export interface Dice {
  /** One of these, evenly; `WAIT` if there is none. */
  side(sides: number): number
  /** For two that differ. */
  damage(least: number, most: number): number
}

export class SeededDice implements Dice {
  constructor(readonly random: Random) {}

  side(sides: number): number {
    return EVEN_SIDES[rollSlot(sides, this.random.twelfth())]
  }

  damage(least: number, most: number): number {
    return least + this.random.below(most - least + 1)
  }
}
