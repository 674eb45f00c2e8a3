import { groupBy } from '../../groups'
import type { Arrival } from '../../game/arrival'
import type { Level } from '../../level/level'
import { firstAt } from '../../level/thing-index'
import { atOnce } from '../../work'
import { Budget } from '../budget'
import { reviewWith, type Judgment } from '../check'
import { ranOut, type Problem, type ProblemKind } from '../checks/problem'
import { neededThings, skippableProblems } from '../checks/skippable'
import { softLockProblems } from '../checks/winning'
import type { Budgets } from '../share-out'
import { aimOf } from '../solver/aim'
import { findSoftLock, maySoftLock } from '../solver/soft-lock'
import { atBest } from '../solver/variants'
import { findWin } from '../solver/verdict'
import {
  startOf,
  concernsOf,
  describeArrival,
  nameOf,
  NO_CONCERNS,
  type Concerns,
} from './arrivals'
import type { Entry, GameStage } from './stage'

export interface StageProblem extends Problem {
  /** With a script: what the hero who plays it has arrived with. */
  readonly arrival?: Arrival | null
}

/** A level of a game, judged with what can be carried into it. */
export interface StageReview {
  /** One that some play gets here with, and that wins if any was found to. Null for the level's own values. */
  readonly arrival: Arrival | null
  /** For that arrival. Null if the level has no hero. */
  readonly judgment: Judgment | null
  readonly problems: readonly StageProblem[]
  /** It is proven that no arrival wins it, or that every one does. */
  readonly isLost: boolean
  readonly isAlwaysWon: boolean
  readonly isFinal: boolean
}

/** What a search of plays finds. The rest follows from where a hero could get at all. */
const isOfPlays = (kind: ProblemKind): boolean =>
  /^(exit-|cannot-clear|soft-lock|skippable|undecided)/.test(kind)
const isOfLosing = (kind: ProblemKind): boolean => /^(exit-|cannot-clear)/.test(kind)

/** Notes on each entry whether it wins. */
export function reviewStage(
  stage: GameStage,
  best: Entry[],
  all: Entry[],
  budgets: Budgets,
): StageReview {
  const { later, arrivals } = stage
  const own = concernsOf(stage.level, stage.carry, NO_CONCERNS)
  if (stage.level.heroes.length === 0 || !aimOf(stage.level) || stage.concerns.parts.length === 0) {
    const { problems, judgment, isFinal } = reviewWith(all[0].level, budgets)
    const { win = null, winnable = 'no' } = judgment?.verdict ?? {}
    for (const entry of all) entry.win = winnable === 'unknown' ? undefined : win
    return {
      arrival: all[0].arrival,
      judgment,
      problems,
      isLost: winnable === 'no',
      isAlwaysWon: winnable === 'yes',
      isFinal,
    }
  }

  const groups = groupsOf(all, own)
  const { isLost, isAlwaysWon } = findWins(stage, groups, own, budgets(3))
  const chosen = best.find(({ win }) => win) ?? all.find(({ win }) => win) ?? best[0]
  const review = reviewWith(chosen.level, (searches) => budgets(3 * searches))
  const told =
    (entry: Entry) =>
    (found: Problem): StageProblem => {
      const isTold = found.script !== undefined && entry.arrival && own.parts.length > 0
      const message = isTold
        ? `${found.message}, after arriving with ${describeArrival(startOf(entry.level), own)}`
        : found.message
      return found.script === undefined ? found : { ...found, message, arrival: entry.arrival }
    }

  const problems = review.problems
    .filter(({ kind }) => isOfPlays(kind) && (isLost || chosen.win || !isOfLosing(kind)))
    .map(told(chosen))
  const has = (kind: ProblemKind) => problems.some((found) => found.kind === kind)
  if (!isLost && !chosen.win && !has('undecided'))
    problems.push(ranOut('any arrival wins the level'))

  const others = groups
    .filter((group) => !group.includes(chosen))
    .map(([entry]) => entry)
    .filter(({ win }) => win !== null)
  const budget = budgets(2 * stage.thrift)
  for (const entry of neededThings(stage.level).length > 0 ? others : []) {
    if (has('skippable') || !best.includes(entry)) continue
    problems.push(
      ...skippableProblems(entry.level, 0, budget)
        .filter(({ kind }) => !has(kind))
        .map(told(entry)),
    )
  }
  if (maySoftLock(stage.level) && !has('soft-lock')) {
    const { entry, softLock } = budget.attempt(() => firstSoftLock(others, budget)) ?? {}
    if (softLock) {
      const judgment = { ...review.judgment!, verdict: { ...review.judgment!.verdict, softLock } }
      problems.push(...softLockProblems(entry!.level, [judgment]).map(told(entry!)))
    } else if (
      !has('undecided') &&
      (softLock === undefined || !(arrivals.isComplete || own.parts.length === 0))
    ) {
      problems.push(ranOut('there is a soft lock from some arrival'))
    }
  }

  const isCarriedOn = ({ kind, place }: Problem) =>
    kind === 'key-unused' &&
    later.parts.includes('keys') &&
    later.keys.has(firstAt(stage.level.items, place!.x, place!.y)!.key)
  const ofBest =
    arrivals.most && own.parts.length > 0
      ? reviewWith(stage.levelFor(arrivals.most), () => new Budget({ work: 0 }))
      : review
  problems.push(...ofBest.problems.filter((found) => !isOfPlays(found.kind) && !isCarriedOn(found)))
  problems.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'))
  return {
    arrival: chosen.arrival,
    judgment: review.judgment,
    problems,
    isLost,
    isAlwaysWon,
    isFinal: review.isFinal && !has('undecided'),
  }
}

/** Entries that play this level alike, whatever they mean for later ones. */
function groupsOf(entries: readonly Entry[], own: Concerns): Entry[][] {
  return [...groupBy(entries, ({ level }) => nameOf(startOf(level), own)).values()]
}

function findWins(stage: GameStage, groups: readonly Entry[][], own: Concerns, budget: Budget) {
  const { most, least } = stage.arrivals
  const isComplete = stage.arrivals.isComplete || own.parts.length === 0
  // Where arrivals are missing, bounds on them may still settle it.
  const areBoundsSound = !isComplete && most !== null && !(own.hasIce && own.parts.includes('keys'))
  const winOf = (level: Level) => budget.attempt(() => atOnce(findWin(atBest(level), budget)))
  const leastWins = areBoundsSound && !!winOf(stage.levelFor(least))
  const mostLoses = areBoundsSound && !leastWins && winOf(stage.levelFor(most)) === null
  for (const group of groups) {
    const win = winOf(group[0].level)
    for (const entry of group) entry.win = win
  }
  return {
    isLost: mostLoses || (isComplete && groups.every(([{ win }]) => win === null)),
    isAlwaysWon: leastWins || (isComplete && groups.every(([{ win }]) => win)),
  }
}

function firstSoftLock(entries: readonly Entry[], budget: Budget) {
  for (const entry of entries) {
    const softLock = atOnce(findSoftLock(entry.level, budget))
    if (softLock !== null) return { entry, softLock }
  }
  return { entry: undefined, softLock: null }
}
