import { reviewGame } from '../analysis/game/review-game'
import { aimOf, type Aim } from '../analysis/solver/aim'
import { solve } from '../analysis/solver/solve'
import { judge, type Verdict } from '../analysis/solver/verdict'
import { TimeLimit } from '../analysis/time-limit'
import { arriveAt, type Arrival } from '../game/arrival'
import { gameOf, type Carried } from '../game/game'
import { InputError } from '../input-error'
import type { Level } from '../level/level'
import { levelProblem } from '../level/validity'
import { playedLevel, stampOf } from '../playtest/stamp'
import { counted } from '../wording'
import { packLevel, type PreparedLevel } from './game-data'
import { SECONDS_A_LEVEL } from './time-shares'

const NO_PLAYS = { shortest: null, haul: null }

const DOUBTS = {
  limit: 'no way to win it was found in the time, so it may be impossible',
  luck: 'it can be won only with lucky rolls',
  movers: 'no way past its moving monsters was found, so it may be impossible',
}

type Finding = Pick<Verdict, 'winnable' | 'doubt' | 'win'>

function verdictWarning({ winnable, doubt }: Finding, aim: Aim | null): string | null {
  if (winnable === 'yes' && doubt === 'limit')
    return 'no way to win it without lucky rolls was found in the time'
  if (winnable !== 'no') return doubt && DOUBTS[doubt]
  if (aim === null) return 'it cannot be won: it has no exit, and no gold, monster or item to clear'
  return `it cannot be won: ${aim === 'escape' ? 'no exit can be reached' : 'it cannot be cleared'} alive`
}

/** What the proof of a whole game says of one of its levels. */
export interface Carrying {
  readonly carry: readonly Carried[]
  /** One that wins, if any was found to. */
  readonly arrival: Arrival | null
  /** Whether it is proven that none does. */
  readonly isLost: boolean
  readonly verdict?: Verdict
  readonly stranding?: string
}

export interface PrepareOptions {
  /** For all of its searches together. With 0, it makes none. */
  readonly seconds?: number
  readonly carrying?: Carrying
}

const problemOf = (level: Level): string | null =>
  level.heroes.length === 0 ? 'it has no hero to play; place one first' : levelProblem(level)

/** For each level up to the first that cannot be played, and for none if nothing is carried. */
export function findCarryings(
  levels: readonly Level[],
  carry: readonly Carried[],
  seconds: number,
): Carrying[] {
  if (carry.length === 0) return []
  const end = levels.findIndex(problemOf)
  const review = reviewGame(gameOf(end < 0 ? levels : levels.slice(0, end), { carry }), { seconds })
  const stranded = review.problems.find(({ kind }) => kind === 'stranded')
  return review.levels.map(({ arrival, isLost, judgment }, index) => ({
    ...{ carry, arrival, isLost, verdict: judgment?.verdict },
    stranding: stranded?.level === index ? stranded.message : undefined,
  }))
}

const NOT_JUDGED = { winnable: 'unknown', doubt: 'limit', win: null } as const

/** That one arrival loses says nothing of those that were not found. */
function verdictWith({ verdict, isLost }: Carrying): Finding {
  if (isLost) return { ...verdict!, winnable: 'no' }
  return verdict && verdict.winnable !== 'no' ? verdict : NOT_JUDGED
}

/**
 * Judges a level, finds its par and packs it.
 * @throws InputError if it cannot be played at all.
 */
export function prepareLevel(whole: Level, options: PrepareOptions = {}): PreparedLevel {
  const { seconds = SECONDS_A_LEVEL, carrying } = options
  const [limit, work] = [new TimeLimit(seconds), seconds > 0 ? undefined : 0]
  const problem = problemOf(whole)
  if (problem) throw new InputError(problem)
  const own = playedLevel(whole)
  const [packed, stamp] = [packLevel(own), stampOf(own)]

  const level = carrying ? arriveAt(own, carrying.carry, carrying.arrival) : own
  const verdict = carrying ? verdictWith(carrying) : judge(level, { seconds: limit.left / 2, work })
  const [aim, isLost] = [aimOf(level), verdict.winnable === 'no']
  const { shortest, haul } = isLost
    ? NO_PLAYS
    : solve(level, { seconds: limit.left, work, questions: ['shortest', 'haul'] })
  // The search for a par may find the sure win that the verdict had no time for.
  const finding: Finding = shortest ? { winnable: 'yes', doubt: null, win: null } : verdict
  const gold = aim === 'escape' && haul?.gold
  const others = whole.heroes.length - 1
  const how = isLost && aim && level !== own ? ', with anything that can be carried into it' : ''
  const warnings = [
    verdictWarning(finding, aim)?.concat(how),
    carrying?.stranding,
    others > 0 &&
      `the player is ${level.heroes[0].name}, alone; the game leaves out ${counted(others, 'other hero', 'other heroes')}`,
  ]
  return {
    packed,
    stamp,
    par: isLost
      ? {}
      : { turns: shortest?.turns ?? verdict.win?.script.length, ...(gold && { gold }) },
    winnable: finding.winnable,
    warnings: warnings.filter((warning) => typeof warning === 'string'),
  }
}
