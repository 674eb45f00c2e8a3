import type { Level } from '../../level/level'
import type { Work } from '../../work'
import type { Limits } from '../budget'
import { aimOf, findWin, type Aim } from './find-win'
import { Puzzle } from './puzzle'
import { replay } from './replay'
import { findSoftLock, maySoftLock, type SoftLock } from './soft-lock'
import { budgetOf, levelFor } from './solve'
import { takeTurns } from './take-turns'
import { atBest, atWorst, moves, rolls } from './variants'

/** Whether a level can be won, and whether a player can lock themselves out of it. */
export interface Verdict {
  /** Null if the level has no exit and nothing to clear, and so cannot be won. */
  readonly aim: Aim | null
  /** `yes` holds for the worst rolls, and `no` for the best, wherever monsters move. */
  readonly winnable: 'yes' | 'no' | 'unknown'
  /** Why it is unknown: the limit was reached, it takes lucky rolls, or it hangs on what moves. */
  readonly doubt: 'limit' | 'luck' | 'movers' | null
  /** A win, though seldom the best. Where monsters move, it wins with `seed`. */
  readonly win: { script: string; seed: number } | null
  /** `unknown` if the limit was reached first. */
  readonly softLock: SoftLock | 'none' | 'unknown'
}

export interface JudgeOptions extends Limits {
  /** Its place in the level's list; the first by default. */
  readonly hero?: number
}

const SEEDS_TO_TRY = 8

/** Much quicker than `solve`, since any win will do. */
export function judge(level: Level, options: JudgeOptions = {}): Verdict {
  const budget = budgetOf(options)
  const asked = levelFor(level, options.hero)
  const puzzle = budget.attempt(() => new Puzzle(asked, budget))
  return puzzle ? verdictOn(puzzle) : openVerdict(asked)
}

function openVerdict(level: Level): Verdict {
  const aim = aimOf(level)
  const known = aim
    ? ({ winnable: 'unknown', doubt: 'limit' } as const)
    : ({ winnable: 'no', doubt: null } as const)
  return { aim, ...known, win: null, softLock: maySoftLock(level) ? 'unknown' : 'none' }
}

/** For a puzzle whose monsters are as the level has them. */
export function verdictOn(puzzle: Puzzle): Verdict {
  let verdict = openVerdict(puzzle.level)
  function* win(): Work {
    const found = yield* winnability(puzzle)
    verdict = { ...verdict, ...found }
  }
  function* softLock(): Work {
    const found = yield* findSoftLock(puzzle)
    if (found !== undefined) verdict = { ...verdict, softLock: found ?? 'none' }
  }
  if (verdict.aim) takeTurns(puzzle.budget, [win(), softLock()])
  return verdict
}

function* winnability(puzzle: Puzzle): Work<Partial<Verdict>> {
  const { level, budget } = puzzle
  const hasMovers = level.monsters.some(moves)
  const isCertain = !hasMovers && !level.monsters.some(rolls)
  const harshest = atWorst(level, { keepsMoving: true })
  const tryOut = (script: string | null | undefined): Partial<Verdict> | null => {
    for (
      let seed = 1;
      typeof script === 'string' && seed <= (hasMovers ? SEEDS_TO_TRY : 1);
      seed++
    ) {
      const played = replay(harshest, script, budget, seed)
      if (played?.hasWon)
        return { winnable: 'yes', doubt: null, win: { script: played.script, seed } }
    }
    return null
  }

  const sure = yield* findWin(isCertain ? puzzle : puzzle.of(atWorst(level)))
  const won = tryOut(sure)
  if (won || sure === undefined) return won ?? {}
  if (isCertain) return sure === null ? { winnable: 'no', doubt: null } : {}

  const kindest = atBest(level)
  const lucky = aimOf(kindest) ? yield* findWin(puzzle.of(kindest)) : ''
  if (lucky === null) return { winnable: 'no', doubt: null }
  if (lucky === undefined) return {}
  return tryOut(lucky) ?? { doubt: hasMovers ? 'movers' : 'luck' }
}
