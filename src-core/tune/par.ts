import { Budget, type Limits } from '../analysis/budget'
import { Answers } from '../analysis/solver/answers'
import { methodFor } from '../analysis/solver/methods'
import { alone, atWorst } from '../analysis/solver/variants'
import type { Level } from '../level/level'
import { movesByChance } from '../mechanics/monster'
import { NO_HERO } from '../players/play-as'
import { atOnce } from '../work'

/** The first hero's shortest win with the worst rolls, proven; or why there is none. */
export interface Par {
  readonly script?: string
  readonly failure?: string
  readonly work: number
  /** It failed for lack of time. */
  readonly isLate?: boolean
}

/** A few seconds' worth. */
export const MOST_PAR_WORK = 100_000_000

export function parOf(whole: Level, limits: Limits = {}): Par {
  const budget = new Budget({ work: MOST_PAR_WORK, ...limits })
  const none = (failure: string): Par => ({ failure, work: budget.spent })
  if (whole.heroes.length === 0) return none(NO_HERO)
  if (whole.monsters.some(movesByChance))
    return none('no par can be proven where monsters wander or chase')
  const level = atWorst(alone(whole, 0))
  const answers = new Answers(level, budget)
  if (!answers.aim) return none('the level has nothing to win, and so no par')
  if (!budget.attempt(() => atOnce(methodFor(level, budget).answer('shortest', answers))))
    return {
      ...none('the search reached its limit before it had proven the par'),
      isLate: budget.isLate,
    }
  if (!answers.shortest) return none('the level has no sure win, and so no par')
  return { script: answers.shortest.script, work: budget.spent }
}
