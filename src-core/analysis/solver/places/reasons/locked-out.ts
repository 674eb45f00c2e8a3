import { variantOf } from '../../../../simulation/variant'
import { counted, shorten } from '../../../../wording'
import { atOnce } from '../../../../work'
import type { Place } from '../../../map/place'
import type { Survey } from '../../../map/survey'
import { at, doorAt, keyAt } from '../../../phrases'
import { winningStops, winningPrizes } from '../find-win'
import { reason, type Reason } from '../../reason'
import type { Puzzle } from '../puzzle'
import { ScriptMaker } from '../search/script-maker'
import { firstObstacle } from './obstacle'

const MOST_LINKS_TOLD = 4
const WORK_TO_TRIM = 1_000_000

/** Why doors keep the hero from a win, or null if they do not. */
export function lockedOut(whole: Puzzle): Reason | null {
  if (whole.level.doors.length + whole.level.portals.length === 0) return null
  const monsters = whole.level.monsters.map((monster) => monster.with({ damage: 0, health: null }))
  const puzzle = whole.of(variantOf(whole.level, { monsters, traps: [] }))
  const survey = puzzle.survey(false)
  const prizes = winningPrizes(puzzle)
  const isMissed = (place: Place) => prizes.isDue(place) && !survey.includes(place)
  const isGoal = puzzle.hasExit ? ({ isExit }: Place) => isExit : isMissed
  const door = firstObstacle(puzzle, isGoal, (place) => survey.isLocked(place))?.obstacle
  if (door) return keyOutOfReach(puzzle, survey, door)
  return atOnce(winningStops(prizes)) === null ? tooFewKeys(puzzle) : null
}

/** Follows the chain from a door to its key, to the door before that key, and so on. */
function keyOutOfReach(puzzle: Puzzle, survey: Survey, first: Place): Reason {
  const links: string[] = []
  const told = new Set<number>()
  for (let door: Place | null = first; door && !told.has(door.lock);) {
    const { lock, door: thing }: Place = door
    told.add(lock)
    const way = firstObstacle(
      puzzle,
      ({ key }) => key === lock,
      (place) => survey.isLocked(place),
    )
    door = way?.obstacle ?? null
    if (way && door) {
      const own = `its own door ${at(door.door!)}`
      links.push(
        `${keyAt(way.goal.item!)} lies behind ${door.lock === lock ? own : doorAt(door.door!)}`,
      )
    } else {
      const key = puzzle.level.items.find(({ key }) => key === thing!.key)
      links.push(
        key
          ? `no way leads to ${keyAt(key)}, which opens ${doorAt(thing!)}`
          : `there is no key for ${doorAt(thing!)}`,
      )
    }
  }
  return reason('locks', links.slice(-MOST_LINKS_TOLD).join(', and '), first.door!)
}

/** Finds the fewest keys that the hero would have to be given, and where a win then needs them. */
function tooFewKeys(puzzle: Puzzle): Reason {
  const { names, needs, isContested } = puzzle.locks
  const gifts = needs.map((need, key) => (isContested[key] ? need : 0))
  const winWith = (gifts: readonly number[]) => {
    const keys = gifts.flatMap((count, key) => Array<string>(count).fill(names[key]))
    const prizes = winningPrizes(puzzle.of(puzzle.level, { keys }))
    const stops = atOnce(winningStops(prizes))
    return stops && { prizes, stops }
  }
  let win = winWith(gifts)
  for (let key = 0; win && key < gifts.length; key++) {
    for (let tooFew = -1; gifts[key] - tooFew > 1;) {
      const count = tooFew < 0 ? 0 : (tooFew + gifts[key]) >> 1
      const other = winWith(gifts.map((gift, at) => (at === key ? count : gift)))
      if (other) [win, gifts[key]] = [other, count]
      else tooFew = count
    }
  }
  const short = gifts.findIndex((gift) => gift > 0)
  if (!win || short < 0) {
    return reason(
      'locks',
      'whichever way the hero takes, a portal leaves behind something it needs',
    )
  }

  const stops = new ScriptMaker(win.prizes).trim(
    win.stops,
    (play) => play.duesLeft === 0,
    WORK_TO_TRIM,
  )
  let [spent, keys] = [0, puzzle.keys.filter((name) => name === names[short]).length]
  let last = { doors: 0, keys: 0, place: stops[0] }
  for (const place of new Set(stops)) {
    if (place.lock === short && spent + 1 - keys > last.doors - last.keys) {
      last = { doors: spent + 1, keys, place }
    }
    if (place.lock === short && place.door!.spends) spent++
    if (place.key === short) keys++
  }
  const doors = `${counted(last.doors, `${shorten(names[short])} door`)} ${last.doors > 1 ? 'stand' : 'stands'}`
  const found = last.keys > 0 ? `only ${counted(last.keys, 'key')}` : 'no key'
  const message = `${doors} on the way, and ${found} before ${last.doors > 1 ? 'them' : 'it'}`
  return reason('locks', message, last.place.door!)
}
