import type { Level } from '../../level/level'
import { OPEN } from '../../maze/maze'
import type { Work } from '../../work'
import type { Place } from '../map/place'
import type { Puzzle } from './puzzle'
import { safestWay } from './quick/safest-way'
import { Beam } from './search/beam'
import { AnyWin } from './search/room-goals'
import { Router } from './search/route'
import { Stock } from './search/stock'

/** What there is to do in a level: reach an exit or, with none, take and kill everything. */
export type Aim = 'escape' | 'clear'

/** That of the open cells. */
export function goldOf({ maze, terrain: { gold } }: Level): number {
  let sum = 0
  for (let cell = 0; cell < gold.length; cell++) if (maze.cells[cell] === OPEN) sum += gold[cell]
  return sum
}

export function aimOf(level: Level): Aim | null {
  if (level.exits.length > 0) return 'escape'
  return level.monsters.length + level.items.length > 0 || goldOf(level) > 0 ? 'clear' : null
}

export const winningStock = (puzzle: Puzzle): Stock =>
  new Stock(puzzle, puzzle.rooms, puzzle.hasExit ? 'exit' : 'everything')

function isAllOnMap({ level, rooms }: Puzzle): boolean {
  let goldLeft = goldOf(level)
  let thingsLeft = level.monsters.length + level.items.length
  for (const { gold, monster, item } of rooms.places) {
    goldLeft -= gold
    thingsLeft -= Number(monster !== null) + Number(item !== null)
  }
  return goldLeft === 0 && thingsLeft === 0
}

/** The stops of some win: null if there is none, and undefined if memory ran out first. */
export function* findStops(stock: Stock): Work<Place[] | null | undefined> {
  if (!stock.puzzle.hasExit && !isAllOnMap(stock.puzzle)) return null
  let found: Place[] | null = null
  const isProven = yield* new Beam(new AnyWin(stock), (stops) => (found = stops)).run()
  return isProven ? found : undefined
}

/** As `findStops`, but a script, for a level with an aim. */
export function* findWin(puzzle: Puzzle): Work<string | null | undefined> {
  if (puzzle.hasExit) {
    const script = safestWay(puzzle)
    if (script !== null || !puzzle.orderMatters) return script
  }
  if (puzzle.bytesForASearch === 0) return undefined
  const stock = winningStock(puzzle)
  const stops = yield* findStops(stock)
  return stops && new Router(stock).follow(stops)?.script
}
