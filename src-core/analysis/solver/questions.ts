import type { Work } from '../../work'
import type { Place } from '../map/place'
import { stepMap } from '../map/step-map'
import type { Answers, Question } from './answers'
import { findWin } from './find-win'
import type { Puzzle } from './puzzle'
import { classicHaul, isClassic } from './quick/haul'
import { quickestWay } from './quick/quickest-way'
import { safestWay } from './quick/safest-way'
import { Beam } from './search/beam'
import { FewestSteps } from './search/fewest-steps'
import type { Pack } from './search/pack'
import { MostGold, MostHealth } from './search/room-goals'
import { Router } from './search/route'
import { Stock } from './search/stock'
import { findSoftLock } from './soft-lock'
import { locksOnly } from './variants'

const WORK_TO_TRIM = 300_000

/** Each offers what it finds, and gives whether `answers` then holds the best there is. */
export const QUESTIONS = {
  *exit(puzzle, answers) {
    const plain = safestWay(puzzle)
    answers.offer(plain)
    if (!puzzle.orderMatters) return plain === null || answers.exit !== null
    if (puzzle.bytesForASearch === 0) return false
    const goal = new MostHealth(new Stock(puzzle, puzzle.rooms, 'exit'), answers.exit?.health)
    const report = reporter(goal.stock, answers, ({ health }) => health >= goal.best)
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
    const goal = new MostGold(new Stock(puzzle, puzzle.rooms, 'gold'), answers.haul?.gold)
    const report = reporter(goal.stock, answers, ({ gold }) => gold >= goal.best)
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

  *softLock(puzzle, answers) {
    const found = yield* findSoftLock(puzzle)
    answers.softLock = found ?? null
    return found !== undefined
  },
} satisfies Record<Question, (puzzle: Puzzle, answers: Answers) => Work<boolean>>

function reporter(stock: Stock, answers: Answers, isAsGood: (pack: Pack) => boolean) {
  const router = new Router(stock)
  return (stops: Place[]): void => {
    answers.offer(router.follow(stops)?.script)
    const trimmed = router.trim(stops, isAsGood, WORK_TO_TRIM)
    if (trimmed !== stops) answers.offer(router.follow(trimmed)?.script)
  }
}

/** Where wins are handed in. */
interface Wins {
  readonly shortest: { readonly turns: number } | null
  offer(script?: string | null): void
}

/** How many steps the shortest win takes: `Infinity` if there is none, undefined if not known. */
export function* fewestSteps(
  puzzle: Puzzle,
  answers: Wins,
  least?: number,
): Work<number | undefined> {
  if (puzzle.hasExit && !puzzle.orderMatters) {
    const script = yield* quickestWay(puzzle)
    answers.offer(script)
    return script === null ? Infinity : script?.length
  }
  if (puzzle.bytesForASearch === 0) return undefined
  const map = yield* stepMap(puzzle.level, puzzle.walker, puzzle.locks)
  if (!map) return undefined
  const stock = new Stock(puzzle, map, puzzle.hasExit ? 'exit' : 'everything')
  const goal = new FewestSteps(stock, () => answers.shortest?.turns ?? Infinity, least)
  const router = new Router(stock)
  const beam = new Beam(goal, (stops) => answers.offer(router.follow(stops)?.script))
  return (yield* beam.run()) ? goal.best : undefined
}
