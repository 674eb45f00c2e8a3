import type { Level } from '../../level/level'
import { movesByChance, rolls } from '../../mechanics/monster'
import type { Work } from '../../work'
import type { Budget, Limits } from '../budget'
import { aimOf, type Aim } from './aim'
import type { Win } from './method'
import { methodFor } from './methods'
import type { Reason } from './reason'
import { replay } from './replay'
import { canProveSoftLock, findSoftLock, maySoftLock, type SoftLock } from './soft-lock'
import { budgetOf, levelFor } from './solve'
import { firstOf, takeTurns } from './take-turns'
import { atBest, atWorst } from './variants'

/** Whether a level can be won, and whether a player can lock themselves out of it. */
export interface Verdict {
  /** Null if the level has no exit and nothing to clear, and so cannot be won. */
  readonly aim: Aim | null
  /** `yes` if the engine has played a win. `no` holds for the best rolls, wherever monsters move. */
  readonly winnable: 'yes' | 'no' | 'unknown'
  /**
   * With `yes`: the worst rolls lose (`luck`), or no win with them was found (`limit`). With
   * `unknown`: the limit was reached, or no seed was found with which the `movers` allow a win.
   */
  readonly doubt: 'limit' | 'luck' | 'movers' | null
  /** Seldom the best. It is won with the worst rolls, or with the best if there is a doubt. */
  readonly win: Win | null
  /** `unknown` if the limit was reached first. */
  readonly softLock: SoftLock | 'none' | 'unknown'
  /** False where monsters that move could make or mend one. */
  readonly isSoftLockSure: boolean
}

export interface JudgeOptions extends Limits {
  /** Its place in the level's list; the first by default. */
  readonly hero?: number
}

/** Whether the engine has played a win with every roll at its worst. */
export const winsAtWorst = ({ winnable, doubt }: Verdict): boolean =>
  winnable === 'yes' && doubt === null

/** Much quicker than `solve`, since any win will do. */
export const judge = (level: Level, options: JudgeOptions = {}): Verdict =>
  verdictOn(levelFor(level, options.hero), budgetOf(options))

/** For a valid level with one hero. `onLearn` hears of each part as it is found. */
export function verdictOn(
  level: Level,
  budget: Budget,
  onLearn?: (verdict: Verdict) => void,
): Verdict {
  const aim = aimOf(level)
  let verdict: Verdict = {
    aim,
    ...(aim ? { winnable: 'unknown', doubt: 'limit' } : { winnable: 'no', doubt: null }),
    win: null,
    softLock: maySoftLock(level) ? 'unknown' : 'none',
    isSoftLockSure: canProveSoftLock(level),
  }
  function learn(found: Partial<Verdict>): void {
    verdict = { ...verdict, ...found }
    onLearn?.(verdict)
  }
  function* softLock(): Work {
    const found = yield* findSoftLock(level, budget)
    if (found !== undefined) learn({ softLock: found ?? 'none' })
  }
  if (aim) takeTurns(budget, [winnability(level, budget, learn), softLock()])
  return verdict
}

/** A win that the engine has played. For a level without rolls. */
export function* findWin(level: Level, budget: Budget): Work<Win | null | undefined> {
  const found = yield* methodFor(level, budget).findWin()
  const played = found && replay(level, found.script, budget, found.seed)
  return found && (played?.hasWon ? { script: played.script, seed: found.seed } : undefined)
}

/** Why a level with one hero cannot be won even with luck. Null if the budget runs out first. */
export const explain = (level: Level, budget: Budget): Reason | null =>
  budget.attempt(() => methodFor(atBest(level), budget).explain()) ?? null

/** The search with the best rolls waits this long, as that with the worst mostly makes it needless. */
const HEAD_START = 200_000

function* winnability(
  level: Level,
  budget: Budget,
  learn: (found: Partial<Verdict>) => void,
): Work {
  const hasRolls = level.monsters.some(rolls)
  let [worst, best]: (Win | null | undefined)[] = []
  let hasTriedWorst = false

  function* withWorstRolls(): Work<true | void> {
    worst = yield* findWin(atWorst(level), budget)
    hasTriedWorst = true
    if (!hasRolls) best = worst
    return conclude()
  }
  function* withBestRolls(): Work<true | void> {
    for (const until = budget.spent + HEAD_START; !hasTriedWorst && budget.spent < until;)
      yield budget.spend(100)
    best = yield* findWin(atBest(level), budget)
    return conclude()
  }
  function conclude(): true | void {
    if (best === null) learn({ winnable: 'no', doubt: null })
    else if (worst) learn({ winnable: 'yes', doubt: null, win: worst })
    else if (best) learn({ winnable: 'yes', doubt: worst === null ? 'luck' : 'limit', win: best })
    if (worst || best === null) return true
  }

  yield* firstOf(budget, hasRolls ? [withWorstRolls(), withBestRolls()] : [withWorstRolls()])
  if (!worst && best === undefined && level.monsters.some(movesByChance)) learn({ doubt: 'movers' })
}
