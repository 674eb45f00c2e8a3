import type { Level } from '../../level/level'
import { levelProblem } from '../../level/validity'
import { refuse } from '../../limits'
import type { Work } from '../../work'
import { Budget, type Limits } from '../budget'
import { Answers, type Question, type Solution } from './answers'
import { Puzzle } from './puzzle'
import { QUESTIONS } from './questions'
import { takeTurns } from './take-turns'
import { alone, atWorst, moves } from './variants'

export type { Limits, Question, Solution }

export const DEFAULT_SOLVE_SECONDS = 3

export interface SolveOptions extends Limits {
  /** Its place in the level's list; the first by default. */
  readonly hero?: number
  /** The parts to work on; all by default. The others may be found on the way, but not proven. */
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
 * Best play for one hero, with rolled damage at its worst and moving monsters standing still. It
 * may take all its time, so a window should call it in a worker.
 */
export function solve(level: Level, options: SolveOptions = {}): Solution {
  const budget = budgetOf(options)
  const { hero, onProgress, questions = Object.keys(QUESTIONS) as Question[] } = options
  const asked = atWorst(levelFor(level, hero))
  const answers = new Answers(asked, budget, level.monsters.some(moves), onProgress)
  const puzzle = budget.attempt(() => new Puzzle(asked, budget))

  function* settle(question: Question): Work {
    const task: Work<boolean> = QUESTIONS[question](puzzle!, answers)
    // Another question's answer may settle this one.
    while (!answers.isProven(question)) {
      const step = task.next()
      if (step.done) return step.value ? answers.prove(question) : undefined
      yield
    }
  }
  if (puzzle) takeTurns(budget, questions.map(settle))
  return answers.solution
}
