import type { Review } from '#core/analysis/check'
import type { StageReview } from '#core/analysis/game/review-game'

/** `flawed` can be won, but takes luck, has an error or strands the hero; `open` is not decided. */
export type Standing = 'good' | 'flawed' | 'bad' | 'open'

export interface LevelVerdict {
  readonly standing: Standing
  readonly text: string
  /** Whether a longer search would say the same. */
  readonly isFinal: boolean
  readonly win: { script: string; seed: number } | null
  readonly takesLuck: boolean
  readonly hasError: boolean
}

const DOUBTS = {
  limit: 'undecided: no win was found in the time',
  movers: 'undecided: no sure way past its moving monsters was found',
}

/** A level into which a hero carries things is lost only if no arrival wins it. */
export function verdictOf(review: Review | StageReview): LevelVerdict {
  const { problems, judgment, isFinal } = review
  const error = problems.find(({ severity }) => severity === 'error')
  const win = judgment?.verdict.win ?? null
  const takesLuck = judgment?.verdict.doubt === 'luck'
  const facts = { isFinal, win, takesLuck, hasError: error !== undefined }
  const told = (standing: Standing, text: string) => ({ standing, text, ...facts })
  if (!judgment) return told('bad', 'it has no hero')
  const { winnable, doubt, aim } = judgment.verdict
  if (!aim) return told('bad', 'it has no exit, and nothing to clear')
  if ('isLost' in review ? review.isLost : winnable === 'no') {
    return told('bad', error?.message ?? 'it cannot be won')
  }
  if (winnable !== 'yes') return told('open', DOUBTS[doubt === 'movers' ? doubt : 'limit'])
  if (error) return told('flawed', error.message)
  if (takesLuck) return told('flawed', 'it can be won only with lucky rolls')
  return told('good', 'it can be won')
}
