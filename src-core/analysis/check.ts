import type { Level } from '../level/level'
import { levelProblem } from '../level/validity'
import { refuse } from '../limits'
import { isSameCell } from '../maze/cell'
import type { Budget, Limits } from './budget'
import { heroProblems } from './checks/heroes'
import { lockProblems } from './checks/locks'
import { patrolProblems } from './checks/patrols'
import { problem, type Problem } from './checks/problem'
import { ReachByWalls } from './checks/reach'
import { ReachByPlaces } from './checks/reach-by-places'
import { neededThings, skippableProblems } from './checks/skippable'
import { strandedProblems } from './checks/stranded'
import {
  clearingProblems,
  doubtProblems,
  exitProblems,
  softLockProblems,
  type Judgment,
} from './checks/winning'
import { wireProblems } from './checks/wires'
import { shareOut, type Budgets } from './share-out'
import { maySoftLock } from './solver/soft-lock'
import { alone } from './solver/variants'
import { explain, verdictOn } from './solver/verdict'

export { DEFAULT_CHECK_WORK } from './share-out'
export type { Judgment, Problem }
export type { ProblemKind } from './checks/problem'

export interface Review {
  /** Errors first. */
  readonly problems: Problem[]
  /** For the hero that was asked about. Null if the level has none. */
  readonly judgment: Judgment | null
  /** False if a search reached its limit, so that more might tell more. */
  readonly isFinal: boolean
}

export interface ReviewOptions extends Limits {
  /** A place in the level's list; the first by default. */
  readonly hero?: number
  /** Hears what is known of that hero so far, while the searches go on. */
  readonly onJudgment?: (judgment: Judgment) => void
}

export const MOST_HEROES_JUDGED = 8

/** A level's design problems, errors first. Throws a RangeError for an invalid level. */
export const checkLevel = (level: Level, limits: Limits = {}): Problem[] =>
  reviewLevel(level, limits).problems

/** The limits bound the solver's searches. The other checks take time in step with the level's size. */
export function reviewLevel(level: Level, options: ReviewOptions = {}): Review {
  refuse(levelProblem(level))
  return reviewWith(level, shareOut(options), options.hero, options.onJudgment)
}

/** For a valid level. */
export function reviewWith(
  level: Level,
  budgets: Budgets,
  first = 0,
  onJudgment?: ReviewOptions['onJudgment'],
): Review {
  if (level.heroes.length === 0) {
    return {
      problems: [problem('no-heroes', 'the level has no hero')],
      judgment: null,
      isFinal: true,
    }
  }
  const reach = new (ReachByPlaces.understands(level) ? ReachByPlaces : ReachByWalls)(level)
  // These cannot be cut short, so they come first and the searches get the time that is left.
  const [stranded, ofHeroes, ofLocks] = [
    strandedProblems(reach),
    heroProblems(reach),
    lockProblems(reach),
  ]
  const hasNeeded = neededThings(level).length > 0
  const judged = heroesToJudge(level, first)
  const judgments = judged.map((hero, at) =>
    judgeHero(
      level,
      hero,
      budgets(judged.length - at + Number(hasNeeded)),
      at === 0 ? onJudgment : undefined,
    ),
  )
  const [{ hero, verdict }] = judgments
  const skippable =
    hasNeeded && verdict.winnable !== 'no' ? skippableProblems(level, hero, budgets(1)) : []
  const found = [
    ...exitProblems(reach, judgments),
    ...softLockProblems(level, judgments),
    ...ofHeroes,
    ...(stranded.length > 0 ? stranded : clearingProblems(level, judgments)),
    ...ofLocks,
    ...skippable,
    ...wireProblems(level),
    ...patrolProblems(level),
    ...doubtProblems(level, judgments),
  ]
  const told = found.flatMap(({ reason }) => reason?.place ?? [])
  const isRepeat = ({ kind, place }: Problem): boolean =>
    ['monster-unbeatable', 'door-keyless'].includes(kind) &&
    told.some((other) => isSameCell(other, place!))
  return {
    problems: ['error', 'warning'].flatMap((wanted) =>
      found.filter((problem) => problem.severity === wanted && !isRepeat(problem)),
    ),
    judgment: judgments[0],
    isFinal:
      !skippable.some(({ kind }) => kind === 'undecided') &&
      judgments.every(
        ({ verdict: { aim, winnable, doubt, softLock }, reason }) =>
          doubt !== 'limit' && softLock !== 'unknown' && (winnable !== 'no' || !aim || reason),
      ),
  }
}

function heroesToJudge(level: Level, first: number): number[] {
  const { heroes, exits, items } = level
  if (!heroes[first]) refuse('there is no such hero to check')
  // With neither, the reach has already told the truth about every hero.
  const needsAll = items.length > 0 || maySoftLock(level)
  const others =
    exits.length > 0 && (needsAll || heroes.length <= MOST_HEROES_JUDGED) ? [...heroes.keys()] : []
  return [...new Set([first, ...others])].slice(0, MOST_HEROES_JUDGED)
}

function judgeHero(
  whole: Level,
  hero: number,
  budget: Budget,
  tell: ReviewOptions['onJudgment'],
): Judgment {
  const level = alone(whole, hero)
  const verdict = verdictOn(level, budget, (verdict) => tell?.({ hero, verdict, reason: null }))
  return {
    hero,
    verdict,
    reason: verdict.aim && verdict.winnable === 'no' ? explain(level, budget) : null,
  }
}
