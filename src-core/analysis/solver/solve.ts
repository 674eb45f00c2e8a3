import type { Level } from '../../level/level'
import { levelProblem } from '../../level/validity'
import { choiceProblem, refuse } from '../../limits'
import { hasChance } from '../../mechanics/monster'
import type { Work } from '../../work'
import { Budget, type Limits } from '../budget'
import { Answers, QUESTIONS, type Question, type Solution } from './answers'
import type { Method } from './method'
import { methodFor } from './methods'
import { narrowOdds } from './odds'
import { canProveSoftLock, findSoftLock } from './soft-lock'
import { asLongAs, takeTurns } from './take-turns'
import { alone, atWorst } from './variants'

export type { Limits, Question, Solution }

export const DEFAULT_SOLVE_SECONDS = 3

export interface SolveOptions extends Limits {
  /** Its place in the level's list; the first by default. */
  readonly hero?: number
  /** The parts to work on; all by default. The others may be found on the way. */
  readonly questions?: readonly Question[]
  /** Hears of each better answer, and each proof. */
  readonly onProgress?: (solution: Solution) => void
}

/** With neither `seconds` nor `work`, a search gets the default time. */
export const budgetOf = ({ seconds, work, signal }: Limits): Budget =>
  new Budget({
    seconds: seconds ?? (work === undefined ? DEFAULT_SOLVE_SECONDS : undefined),
    work,
    signal,
  })

/** The level with only that hero. @throws RangeError for an invalid level, or no such hero. */
export function levelFor(level: Level, hero = 0): Level {
  refuse(levelProblem(level))
  if (!level.heroes[hero]) refuse('there is no such hero to solve for')
  return alone(level, hero)
}

/**
 * Best play for one hero, with rolled damage at its worst, and a perfect player's odds. It may take
 * all its time, so a window should call it in a worker.
 */
export function solve(whole: Level, options: SolveOptions = {}): Solution {
  const budget = budgetOf(options)
  const { hero, onProgress, questions = QUESTIONS } = options
  for (const question of questions) refuse(choiceProblem('a question', question, QUESTIONS))
  const level = levelFor(whole, hero)
  const harshest = atWorst(level)
  const answers = new Answers(
    harshest,
    budget,
    onProgress && (() => onProgress(answers.solutionTo(questions))),
  )
  const isCertain = !level.monsters.some(hasChance)
  let method: Method | undefined
  if (answers.aim === null) answers.odds = { low: 0, high: 0 }

  function* search(question: Question): Work<boolean> {
    if (question === 'softLock') {
      const found = yield* findSoftLock(level, budget)
      answers.softLock = found ?? null
      return found !== undefined && canProveSoftLock(level)
    }
    if (question !== 'odds')
      return yield* (method ??= methodFor(harshest, budget)).answer(question, answers)
    // Where nothing is drawn, the search for the shortest win settles the odds.
    if (!isCertain || !questions.includes('shortest')) yield* narrowOdds(level, budget, answers)
    return false
  }

  function* settle(question: Question): Work {
    // Another question's answer may settle this one.
    const end = yield* asLongAs(() => !answers.isSettled(question), search(question))
    if (end?.value) answers.prove(question)
  }
  takeTurns(budget, questions.map(settle))
  if (isCertain && answers.isSettled('shortest') && !answers.shortest)
    answers.narrowOdds({ high: 0 })
  return answers.solutionTo(questions)
}
