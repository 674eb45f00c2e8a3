import { meetsNeeds } from '../../level/signal'
import { away, GONE } from '../state/monsters'
import type { BoardPiece } from '../state/piece'
import type { RunState } from '../state/run-state'
import { FIXTURE, MONSTER } from '../state/tiles'
import type { Listener, Wire } from '../state/wiring'

function isSent(state: RunState, { senders, needs }: Wire): boolean {
  let count = 0
  for (let at = 0; at < senders.length; at++) {
    if (senders[at].play.isOn!(state, senders[at])) count++
    else if (needs === 'all') return false
  }
  return meetsNeeds(needs, count, senders.length)
}

const isCalledFor = (state: RunState, { wire, isThereWhileOn }: Listener): boolean =>
  (state.read(wire.on) === 1) === isThereWhileOn

function mustWait(state: RunState, { cell, mark, index, play }: BoardPiece): boolean {
  if (mark !== MONSTER) return play.isWall === true && state.isOccupied(cell)
  const spot = away(state.monsters.cells[index])
  const hasWall = state.tiles[spot] & FIXTURE && state.board.fixtureAt(spot).play.isWall
  return hasWall === true || state.isOccupied(spot)
}

/** Gives false if it must wait to come. */
function setPresent(state: RunState, piece: BoardPiece, isPresent: boolean): boolean {
  const isMonster = piece.mark === MONSTER
  const cell = isMonster ? state.monsters.cells[piece.index] : piece.cell
  const wasPresent = isMonster ? cell >= 0 : state.read(piece.present) === 1
  if (wasPresent === isPresent || cell === GONE) return true
  if (isPresent && mustWait(state, piece)) return false
  if (isMonster) state.monsters.setPresent(piece.index, isPresent)
  else state.write(piece.present, Number(isPresent))
  return true
}

/**
 * The last step of a turn: signals are read, and then things go, and then things come.
 * @param hadOnlySteps Nothing was used, pushed, taken or killed in this turn.
 */
export function readSignals(state: RunState, hadOnlySteps: boolean): void {
  const { wires, all, restless, listeners, waiting } = state.board.wiring
  const read = hadOnlySteps ? restless : all
  let isStirred = state.read(waiting) === 1
  state.effort += read.length
  for (let at = 0; at < read.length; at++) {
    const index = read[at]
    const wire = wires[index]
    const wasOn = state.read(wire.on) === 1
    if (wasOn ? wire.stays || isSent(state, wire) : !isSent(state, wire)) continue
    state.write(wire.on, Number(!wasOn))
    if (state.cells.length > 0) state.note('signal', 0, index, Number(!wasOn))
    isStirred = true
  }
  if (!isStirred || listeners.length === 0) return

  state.effort += listeners.length
  for (const listener of listeners) {
    if (!isCalledFor(state, listener)) setPresent(state, listener.piece, false)
  }
  state.markFleeting()
  let allHaveCome = true
  for (const listener of listeners) {
    if (isCalledFor(state, listener) && !setPresent(state, listener.piece, true))
      allHaveCome = false
  }
  state.markFleeting()
  state.write(waiting, Number(!allHaveCome))
}
