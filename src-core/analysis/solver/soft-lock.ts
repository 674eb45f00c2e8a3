import type { Level } from '../../level/level'
import type { Position } from '../../maze/cell'
import { DOOR, PORTAL } from '../../topology/cells'
import { atOnce, type Work } from '../../work'
import { sideOf } from '../walker'
import { findStops, winningStock } from './find-win'
import type { Puzzle } from './puzzle'
import { replay } from './replay'
import { Beam } from './search/beam'
import { DeadEndSearch } from './search/dead-end'
import { Pack } from './search/pack'
import { AnyWin } from './search/room-goals'
import { Router } from './search/route'
import type { Stock } from './search/stock'
import { locksOnly } from './variants'

/** A play after which no exit can be reached any more, though one could at the start. */
export interface SoftLock {
  /** It ends with the step that loses. Monsters and traps are left out of it. */
  readonly script: string
  /** The door or portal of that step. */
  readonly place: Position
}

/** To tell whether one state is lost, and to leave needless stops out of the play. */
const WORK_A_QUESTION = 300_000
const WORK_TO_TRIM = 1_000_000

export const maySoftLock = ({ exits, doors, portals }: Level): boolean =>
  exits.length > 0 && doors.length + portals.length > 0

/** Null if there is none, and undefined if memory ran out first. */
export function* findSoftLock(whole: Puzzle): Work<SoftLock | null | undefined> {
  if (!maySoftLock(whole.level)) return null
  if (whole.bytesForASearch === 0) return undefined
  const puzzle = whole.of(locksOnly(whole.level))
  const stock = winningStock(puzzle)
  const stops = yield* new DeadEndSearch(stock).run()
  if (!stops) return stops
  const wayOut = yield* findStops(stock)
  if (!wayOut) return wayOut

  const router = new Router(stock)
  const trimmed = router.trim(stops, isLost, WORK_TO_TRIM)
  const script = router.follow(trimmed)!.script
  // What is lost stays lost, so the step that loses can be found by halving.
  let [safe, lost] = [0, script.length]
  while (lost - safe > 1) {
    const middle = (safe + lost) >> 1
    if (isLost(walk(stock, script.slice(0, middle)).pack)) lost = middle
    else safe = middle
  }
  const fatal = script.slice(0, lost)
  const { cell, gate } = walk(stock, fatal)
  const { maze } = puzzle.level
  const played = replay(puzzle.level, fatal, puzzle.budget)
  if (!played || played.hasWon || maze.indexOf(played.x, played.y) !== cell) return undefined
  return { script: fatal, place: maze.positionOf(gate) }
}

/** Whether it is proven, with little work, that no exit can be reached. */
function isLost(pack: Pack): boolean {
  const goal = new AnyWin(pack.stock)
  const search = () => atOnce(new Beam(goal, () => {}, pack).run())
  return pack.stock.puzzle.budget.attempt(search, WORK_A_QUESTION) === true && !goal.isSettled
}

/** The state after a script, and the last door or portal that it came to. */
function walk(stock: Stock, script: string): { pack: Pack; cell: number; gate: number } {
  const { start, walker, budget } = stock.puzzle
  const { topology } = walker
  const pack = new Pack(stock)
  let [cell, gate] = [start, start]
  pack.begin()
  budget.spend(2 * script.length)
  for (const letter of script) {
    const next = cell + topology.offsets[sideOf(letter)]
    if (topology.cells[next] & (DOOR | PORTAL)) gate = next
    cell = topology.landing(next)
    const place = stock.map.placeAt(cell)!
    if (place !== pack.at) pack.enter(place)
  }
  return { pack, cell, gate }
}
