import type { Work } from '../../../work'
import type { Place } from '../../map/place'
import { goldOf } from '../aim'
import type { Puzzle } from './puzzle'
import { safestWay } from './quick/safest-way'
import { Beam } from './search/beam'
import { AnyWinByRooms } from './search/room-goals'
import { ScriptMaker } from './search/script-maker'
import { Prizes } from './search/prizes'

export const winningPrizes = (puzzle: Puzzle): Prizes =>
  new Prizes(puzzle, puzzle.rooms, puzzle.hasExit ? 'exit' : 'everything')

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
export function* winningStops(prizes: Prizes): Work<Place[] | null | undefined> {
  if (!prizes.puzzle.hasExit && !isAllOnMap(prizes.puzzle)) return null
  let found: Place[] | null = null
  const isProven = yield* new Beam(new AnyWinByRooms(prizes), (stops) => (found = stops)).run()
  return isProven ? found : undefined
}

/** As `winningStops`, but a script, for a level with an aim. */
export function* findWin(puzzle: Puzzle): Work<string | null | undefined> {
  if (puzzle.hasExit) {
    const script = safestWay(puzzle)
    if (script !== null || !puzzle.orderMatters) return script
  }
  if (puzzle.bytesForASearch === 0) return undefined
  const prizes = winningPrizes(puzzle)
  const stops = yield* winningStops(prizes)
  return stops && new ScriptMaker(prizes).follow(stops)?.script
}
