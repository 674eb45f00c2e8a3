// Ways on a level with all that could ever give way gone. They hold for any mechanic, since a step
// can only go to a neighbor, slide on from there, or be carried by a portal.
import { opposite } from '../../topology/cells'
import type { Board } from '../state/board'
import type { BoardPiece } from '../state/piece'
import { FIXTURE, FIXTURES } from '../state/tiles'
import { NO_FIELD } from '../state/words'

/** More than any way takes, and safe to add up. */
export const TOO_FAR = 2 ** 26

const isLasting = ({ present, usedUp }: BoardPiece): boolean =>
  present === NO_FIELD && usedUp === NO_FIELD

function lastingOn(board: Board, cell: number): BoardPiece | null {
  const fixture = board.tiles[cell] & FIXTURE ? board.fixtureAt(cell) : null
  return fixture && isLasting(fixture) ? fixture : null
}

/** False only if no step can ever be taken there. */
export function mayStep(board: Board, from: number, side: number): boolean {
  if (!(board.tiles[from] & (1 << side))) return false
  const [here, there] = [lastingOn(board, from), lastingOn(board, from + board.offsets[side])]
  if (here === null && there === null) return true
  return [here, there].every(
    (piece) => !piece || !(piece.play.isWall || piece.play.forbids?.(piece.thing, side)),
  )
}

export interface RelaxedOptions {
  /** The way is a block's, and counts its pushes. */
  readonly isPushed?: boolean
  /** Cells that count as walls. */
  readonly shut?: ReadonlySet<number>
}

/** By cell: no fewer steps lead from there to one of `ends`. */
export function relaxedDistances(
  board: Board,
  ends: readonly number[],
  { isPushed, shut }: RelaxedOptions = {},
): Int32Array {
  const { tiles, offsets, topology } = board
  const distances = new Int32Array(tiles.length).fill(TOO_FAR)
  const queue = [...new Set(ends)].filter((cell) => !shut?.has(cell))
  for (const cell of queue) distances[cell] = 0

  const isOpen = (cell: number): boolean =>
    !shut?.has(cell) &&
    !(isPushed && tiles[cell] & FIXTURES && board.fixtureAt(cell).play.isForHeroes)
  const hasRoomBehind = (cell: number, back: number): boolean =>
    (tiles[cell] & (1 << back)) !== 0 && mayStep(board, cell + offsets[back], opposite(back))

  function leadInto(end: number, distance: number): void {
    for (let back = 0; back < 4; back++) {
      for (let cell = end; tiles[cell] & (1 << back);) {
        cell += offsets[back]
        if (!mayStep(board, cell, opposite(back)) || !isOpen(cell) || distances[cell] < distance)
          break
        if (distances[cell] === TOO_FAR && (!isPushed || hasRoomBehind(cell, back))) {
          distances[cell] = distance
          queue.push(cell)
        }
        if (!(tiles[cell] & FIXTURE && board.fixtureAt(cell).play.isSlippery)) break
      }
    }
  }

  for (const cell of queue) {
    leadInto(cell, distances[cell] + 1)
    if (!isPushed)
      for (const portal of topology.portalsInto(cell)) leadInto(portal, distances[cell] + 1)
  }
  return distances
}
