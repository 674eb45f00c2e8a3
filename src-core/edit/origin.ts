// Keeps the links of a copy true while its level is resized, turned or undone before the paste.
import { partnerOf } from '../level/portals'
import { offset, type Position } from '../maze/cell'
import { rememberWith } from '../remember'
import type { Fragment } from './fragment'
import type { History } from './history'

type Past = Pick<History, 'level' | 'state' | 'includes'>

/** Where an edit takes every cell of the level, and where undoing it does. */
export interface CellMove {
  forth(cell: Position): Position
  back(cell: Position): Position
}

export interface Origin {
  readonly history: Past
  /** The moves that were applied when it was taken. */
  readonly moves: readonly CellMove[]
  /** By the id of each end of stairs that it holds, that of the end left behind. */
  readonly partners: ReadonlyMap<number, number | undefined>
  /** The state that cutting it out left. */
  cut?: number
  /** The state that the first paste after that left. Any further one is a copy. */
  pasted?: number
}

const NOWHERE = { x: -1, y: -1 }

const movesByState = rememberWith<Past, Map<number, CellMove>>(() => new Map())

export const shiftBy = (by: Position): CellMove => ({
  forth: (cell) => offset(cell, by),
  back: ({ x, y }) => ({ x: x - by.x, y: y - by.y }),
})

/** Says that the last edit moved all cells. */
export function noteMove(history: Past, move: CellMove): void {
  movesByState(history).set(history.state!, move)
}

const appliedMoves = (history: Past): CellMove[] =>
  [...movesByState(history)].flatMap(([state, move]) => (history.includes(state) ? move : []))

/** For a fragment that has just been copied from the level of `history`. */
export function originOf(history: Past, { outward }: Fragment): Origin {
  const { portals } = history.level
  const leaving = portals.filter(({ id }) => outward?.has(id))
  const partners = new Map(leaving.map((end) => [end.id, partnerOf(portals, end)?.id]))
  return { history, moves: appliedMoves(history), partners }
}

/** With its links as they lie now. Portals follow it only if it was cut, and that is not undone. */
export function relinked(fragment: Fragment, history: Past): Fragment {
  const { origin, inward = [], outward = [] } = fragment
  if (origin?.history !== history) return { ...fragment, inward: [], crossing: undefined }
  const moves = appliedMoves(history)
  const undone = origin.moves.filter((move) => !moves.includes(move))
  const made = moves.filter((move) => !origin.moves.includes(move))
  const follow = (cell: Position) =>
    made.reduce(
      (at, move) => move.forth(at),
      undone.reduceRight((at, move) => move.back(at), cell),
    )
  const cells = new Map(history.level.portals.map(({ id, x, y }) => [id, { x, y }]))
  function targetOf(id: number, to: Position): Position {
    const partner = origin!.partners.get(id)
    return partner === undefined ? follow(to) : (cells.get(partner) ?? NOWHERE)
  }
  const isCut = origin.cut !== undefined && history.includes(origin.cut)
  return {
    ...fragment,
    isMoved: isCut && !(origin.pasted !== undefined && history.includes(origin.pasted)),
    outward: new Map(Array.from(outward, ([id, to]) => [id, targetOf(id, to)])),
    inward: isCut ? inward.map((link) => ({ ...link, was: follow(link.was) })) : [],
  }
}
