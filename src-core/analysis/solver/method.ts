import type { Work } from '../../work'
import type { Answers, PlayQuestion } from './answers'
import type { Reason } from './reason'

export interface Win {
  readonly script: string
  /** It matters only where monsters wander or chase. */
  readonly seed: number
}

/** One way to search a level that has one hero and no rolls. */
export interface Method {
  /** Null if it is proven that there is none, and undefined if that is not known. */
  findWin(): Work<Win | null | undefined>
  /** Offers what it finds, and gives whether `answers` then holds the best there is. */
  answer(question: PlayQuestion, answers: Answers): Work<boolean>
  /** For a level that cannot be won. It may throw when the budget ends. */
  explain(): Reason | null
}
