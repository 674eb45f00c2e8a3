import { LIMITS } from '../../../limits'
import { isBiasedRoll, outputOf, rotateLeft, twelfthOf } from '../../../random'
import { rollSlot, SIDE_TABLES } from '../../state/dice'
import type { RunState } from '../../state/run-state'
import {
  BESIDE_DOOR,
  MONSTER,
  OCCUPIED,
  occupiedOn,
  ONE_VISIT,
  SIDES,
  TRAP,
  WORTH_A_STOP,
} from '../../state/tiles'

// A footing is a hero's cell and its open sides in one number, which spares a step two loads.
export const FOOTING_SHIFT = 4
export const footingOn = (cell: number, tile: number): number =>
  (cell << FOOTING_SHIFT) | (tile & SIDES)

/** What a hero can pass without a stop, though it stays on the tile. */
const LASTING = TRAP | BESIDE_DOOR

export const PICKUP_SIZE = 4
export const MOST_PICKUPS = 4096

/** All runs share these, because V8 need not check a constant array. A slot is a place in `onGrid`. */
export const loopLists = {
  /** By slot. */
  footings: new Int32Array(LIMITS.things),
  /** By slot: no more than the health that the hero can lose and live. */
  spareHealth: new Int32Array(LIMITS.things),
  /** By slot, for a seeker: the cell of its one target, and where its signposts begin. */
  aims: new Int32Array(LIMITS.things),
  firstSignposts: new Int32Array(LIMITS.things),
  steps: new Int32Array(SIDE_TABLES.open.length),
  /** For each hero whose step is left to be finished: its slot, and the cell stepped onto. */
  stops: new Int32Array(2 * LIMITS.things),
  stopsEnd: 0,
  /** For each tile whose effects were left for later: the slot, the cell, the turn and the bits met. */
  pickups: new Int32Array(PICKUP_SIZE * MOST_PICKUPS),
  pickupsEnd: 0,
  /** The bits of a tile whose effects can wait, how long `pickups` may get, and the dearest fight. */
  pickable: 0,
  pickupsLimit: 0,
  worstFight: 0,
}

const { footings, spareHealth, steps, stops, pickups } = loopLists

/** Takes random steps for all, turn after turn, until `lastTurn` or a turn with stops. */
export function loopSteps(state: RunState, lastTurn: number): void {
  const { tiles, onGridCount } = state
  const words = state.random.state
  let { turn } = state
  let first = words[0]
  let second = words[1]
  let third = words[2]
  let fourth = words[3]
  loopLists.stopsEnd = loopLists.pickupsEnd = 0
  do {
    const occupied = occupiedOn(++turn)
    const vacated = ~OCCUPIED | occupied
    const eventful = WORTH_A_STOP | occupied
    for (let slot = 0; slot < onGridCount;) {
      // `Random.twelfth`, with its state in registers: a quarter quicker.
      const bits = outputOf(second)
      const carried = second << 9
      third ^= first
      fourth ^= second
      second ^= third
      first ^= fourth
      third ^= carried
      fourth = rotateLeft(fourth, 11)
      if (isBiasedRoll(bits)) continue

      const footing = footings[slot]
      const from = footing >> FOOTING_SHIFT
      tiles[from] &= vacated
      const to = (from + steps[rollSlot(footing & SIDES, twelfthOf(bits))]) | 0
      const ahead = tiles[to]
      footings[slot++] = footingOn(to, ahead)
      tiles[to] = (ahead | occupied) + ONE_VISIT
      // To take a rare step back is quicker than to hold up every one until it is known to be plain.
      if (ahead & eventful) pickUpOrStop(state, slot - 1, footing, ahead, turn)
    }
  } while (turn < lastTurn && loopLists.stopsEnd === 0)
  state.turn = turn
  words[0] = first
  words[1] = second
  words[2] = third
  words[3] = fourth
}

/** For a step from `footing` onto what was the tile `ahead`. */
function pickUpOrStop(state: RunState, slot: number, footing: number, ahead: number, turn: number) {
  const { pickable, worstFight, pickupsLimit, pickupsEnd, stopsEnd } = loopLists
  const { tiles } = state
  const to = footings[slot] >> FOOTING_SHIFT
  const met = ahead & (WORTH_A_STOP | occupiedOn(turn))
  const spare = (spareHealth[slot] -= worstFight & (-(met & (MONSTER | TRAP)) >> 31))
  const mustStop = met & ~pickable || spare < 0 || pickupsEnd === pickupsLimit
  if (mustStop || (met & LASTING && !passesLasting(state, slot, footing))) {
    footings[slot] = footing
    tiles[to] = ahead
    stops[stopsEnd] = slot
    stops[stopsEnd + 1] = to
    loopLists.stopsEnd += 2
  } else {
    tiles[to] ^= met & ~LASTING
    pickups[pickupsEnd] = slot
    pickups[pickupsEnd + 1] = to
    pickups[pickupsEnd + 2] = turn
    pickups[pickupsEnd + 3] = met
    loopLists.pickupsEnd += PICKUP_SIZE
  }
}

/** Shuts the sides that are locked to the hero. One who has stayed must stop, as a trap spares it. */
function passesLasting(state: RunState, slot: number, footing: number): boolean {
  const to = footings[slot] >> FOOTING_SHIFT
  footings[slot] = footingOn(to, state.sidesFor(state.onGrid[slot], to))
  return to !== footing >> FOOTING_SHIFT
}
