import type { Work } from '../../../work'
import type { Place } from '../../map/place'
import { stepMap } from '../../map/step-map'
import type { Answers, PlayQuestion } from '../answers'
import { findWin } from './find-win'
import type { Puzzle } from './puzzle'
import { classicHaul, isClassic } from './quick/haul'
import { quickestWay } from './quick/quickest-way'
import { safestWay } from './quick/safest-way'
import { Beam } from './search/beam'
import { FewestSteps } from './search/fewest-steps'
import type { SearchState } from './search/search-state'
import { MostGoldByRooms, MostHealthByRooms } from './search/room-goals'
import { ScriptMaker } from './search/script-maker'
import { Prizes } from './search/prizes'
import { locksOnly } from './locks-only'

const WORK_TO_TRIM = 300_000

/** Each offers what it finds, and gives whether `answers` then holds the best there is. */
export const SEARCHES = {
  *exit(puzzle, answers) {
    const plain = safestWay(puzzle)
    answers.offer(plain)
    if (!puzzle.orderMatters) return plain === null || answers.exit !== null
    if (puzzle.bytesForASearch === 0) return false
    const goal = new MostHealthByRooms(
      new Prizes(puzzle, puzzle.rooms, 'exit'),
      answers.exit?.health,
    )
    const report = reporter(goal.prizes, answers, ({ health }) => health >= goal.best)
    return (yield* new Beam(goal, report).run()) && (answers.exit?.health ?? -Infinity) >= goal.best
  },

  *haul(puzzle, answers) {
    if (!puzzle.hasExit || puzzle.startsOnExit) answers.offer('')
    const holds = (gold: number) => (answers.haul?.gold ?? -Infinity) >= gold
    // With no gold, any way out is the best haul.
    if (answers.allGold === 0) return !puzzle.hasExit
    if (isClassic(puzzle))
      return holds(yield* classicHaul(puzzle, (script) => answers.offer(script)))
    if (puzzle.bytesForASearch === 0) return false
    const goal = new MostGoldByRooms(new Prizes(puzzle, puzzle.rooms, 'gold'), answers.haul?.gold)
    const report = reporter(goal.prizes, answers, ({ gold }) => gold >= goal.best)
    return (yield* new Beam(goal, report).run()) && holds(goal.best)
  },

  *shortest(puzzle, answers) {
    const holds = (steps?: number) => steps === (answers.shortest?.turns ?? Infinity)
    if (!puzzle.hasExit) {
      const win = yield* findWin(puzzle)
      answers.offer(win)
      return win === null || holds(yield* fewestSteps(puzzle, answers))
    }
    // Monsters and traps can only make the way longer, and often do not.
    const least = yield* fewestSteps(puzzle.of(locksOnly(puzzle.level)), answers)
    if (holds(least) || !puzzle.hasHazards) return holds(least)
    return holds(yield* fewestSteps(puzzle, answers, least))
  },
} satisfies Record<PlayQuestion, (puzzle: Puzzle, answers: Answers) => Work<boolean>>

function reporter(prizes: Prizes, answers: Answers, isAsGood: (play: SearchState) => boolean) {
  const scripts = new ScriptMaker(prizes)
  return (stops: Place[]): void => {
    answers.offer(scripts.follow(stops)?.script)
    const trimmed = scripts.trim(stops, isAsGood, WORK_TO_TRIM)
    if (trimmed !== stops) answers.offer(scripts.follow(trimmed)?.script)
  }
}

/** How many steps the shortest win takes: `Infinity` if there is none, undefined if not known. */
function* fewestSteps(puzzle: Puzzle, answers: Answers, least?: number): Work<number | undefined> {
  if (puzzle.hasExit && !puzzle.orderMatters) {
    const script = yield* quickestWay(puzzle)
    answers.offer(script)
    return script === null ? Infinity : script?.length
  }
  if (puzzle.bytesForASearch === 0) return undefined
  const map = yield* stepMap(puzzle.level, puzzle.walker, puzzle.locks)
  if (!map) return undefined
  const prizes = new Prizes(puzzle, map, puzzle.hasExit ? 'exit' : 'everything')
  const goal = new FewestSteps(prizes, () => answers.shortest?.turns ?? Infinity, least)
  const scripts = new ScriptMaker(prizes)
  const beam = new Beam(goal, (stops) => answers.offer(scripts.follow(stops)?.script))
  return (yield* beam.run()) ? goal.best : undefined
}
