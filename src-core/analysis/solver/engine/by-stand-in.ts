// The search over places works on a stand-in, whose plays are tried and followed, and whose best may
// be a bound.
import type { Level } from '../../../level/level'
import { LIMITS } from '../../../limits'
import { Simulation } from '../../../simulation/simulation'
import { variantOf } from '../../../simulation/variant'
import { atOnce, type Work } from '../../../work'
import type { Budget } from '../../budget'
import { aimOf } from '../aim'
import { Answers, type PlayQuestion } from '../answers'
import type { Win } from '../method'
import { PlacesMethod } from '../places/places-method'
import { isBoundByStandIn, standInFor } from '../places/stand-in'
import type { Reason } from '../reason'
import { SOLVER_SEED } from '../replay'
import { solutionLevel } from '../variants'
import type { EngineSearch } from './engine-search'
import { standingOf, type Standing } from './goals'

const MEMORY_SHARE = 1 / 3

/** Null if it has nothing to go by. */
function standInOf({ level }: EngineSearch): Level | null {
  const standIn = standInFor(level)
  const aim = aimOf(standIn)
  return aim !== null && aim === aimOf(level) ? standIn : null
}

/** A run's own rolls may be better than the stand-in's. */
const isBound = ({ wholeLevel, midPlay }: EngineSearch, countsGold = false): boolean =>
  isBoundByStandIn(wholeLevel, countsGold) && midPlay?.rolls !== 'seeded'

export function* winByStandIn(search: EngineSearch): Work<Win | null | undefined> {
  const { budget } = search
  const standIn = standInOf(search)
  if (!standIn) return
  const win = yield* new PlacesMethod(standIn, budget, MEMORY_SHARE).findWin()
  if (!win) return isBound(search) ? win : undefined
  const played = yield* search.asPlayed(win)
  if (played) return played
  const itinerary = itineraryOf(standIn, win.script, budget, false)
  return (itinerary.length > 0 && (yield* search.anyWin({}, itinerary))) || undefined
}

export function* beatByStandIn(
  search: EngineSearch,
  question: PlayQuestion,
  standing: Standing,
): Work<true | undefined> {
  const { budget } = search
  const standIn = standInOf(search)
  if (!standIn) return
  const countsGold = question === 'haul'
  let last: string | undefined
  const answers = new Answers(standIn, budget, () => {
    const script = answers[question]?.script
    if (script !== last) standing.offer((last = script!))
  })
  const isProven = yield* new PlacesMethod(standIn, budget, MEMORY_SHARE).answer(question, answers)
  if (isProven && isBound(search, countsGold))
    standing.bound = Math.min(standing.bound, standingOf(answers, question).best)
  if (standing.best >= standing.bound) return true
  const itinerary = last === undefined ? [] : itineraryOf(standIn, last, budget, countsGold)
  if (itinerary.length === 0) return
  return yield* question === 'shortest'
    ? search.hurry(standing, itinerary)
    : search.beat(question, standing, itinerary)
}

/** Null unless the stand-in cannot be won either. */
export const explainByStandIn = (search: EngineSearch): Reason | null =>
  isBound(search) ? whyLost(standInOf(search), search.budget) : null

/**
 * Null unless doors keep even a hero from a win who is never hurt, is given all that shops sell, and
 * walks freely over ice, pits, blocks and gates.
 */
export function explainByDoors({ level, board, budget }: EngineSearch): Reason | null {
  const { heroes, doors, exits, portals, shops } = level
  // The stand-in asks more than the level if it has a portal or something to take that may be away.
  const asksMore =
    exits.length > 0
      ? portals.some(({ when }) => when)
      : board.wiring.listeners.length + board.goals.length > 0
  if (doors.length === 0 || asksMore) return null
  const sold = shops.flatMap(({ key, prices }) => (key ? prices.map(() => key) : []))
  const keys = [...heroes[0].keys, ...sold]
  if (keys.length > LIMITS.things) return null
  const hero = heroes[0].with({ keys })
  const standIn = standInFor(variantOf(level, { heroes: [hero], monsters: [], traps: [] }))
  return aimOf(standIn) === aimOf(level) ? whyLost(standIn, budget) : null
}

function whyLost(standIn: Level | null, budget: Budget): Reason | null {
  const places = standIn && new PlacesMethod(standIn, budget)
  return places && atOnce(places.findWin()) === null ? places.explain() : null
}

/** The cells on which a script takes an item, opens a door or, if that counts, finds gold. */
function itineraryOf(level: Level, script: string, budget: Budget, countsGold: boolean): number[] {
  budget.spend(level.maze.cells.length + 10 * script.length)
  const isClearing = level.exits.length === 0
  const types = [
    'take',
    'unlock',
    ...(countsGold || isClearing ? ['collect'] : []),
    ...(isClearing ? ['fight'] : []),
  ]
  const run = new Simulation(solutionLevel(level, 0, script), SOLVER_SEED)
  const cells = new Set<number>()
  do {
    for (const { type, x, y } of run.events)
      if (types.includes(type)) cells.add(level.maze.indexOf(x, y))
  } while (run.step())
  return [...cells]
}
