import type { Review } from '#core/analysis/check'
import type { StageReview } from '#core/analysis/game/review-game'
import type { Level } from '#core/level/level'
import { movesByChance } from '#core/mechanics/monster'
import { sentence } from '../../analyze/answers/sentence'
import { judgmentWords } from '../../analyze/answers/verdict-words'

/** `flawed` can be won, but may take luck, has an error or strands the hero; `open` is not decided. */
export type Standing = 'good' | 'flawed' | 'bad' | 'open'

export interface LevelVerdict {
  readonly standing: Standing
  readonly text: string
  /** Whether a longer search would say the same. */
  readonly isFinal: boolean
  readonly win?: { script: string; seed: number } | null
  readonly mayTakeLuck?: boolean
  readonly hasError?: boolean
}

/** A level into which a hero carries things is lost only if no arrival wins it. */
function judgmentIn(review: Review | StageReview): Review['judgment'] {
  const { judgment } = review
  if (!judgment || !('isLost' in review) || judgment.verdict.winnable === 'yes') return judgment
  const winnable = review.isLost ? 'no' : 'unknown'
  return { ...judgment, verdict: { ...judgment.verdict, winnable } }
}

export function verdictOf(review: Review | StageReview, { heroes, monsters }: Level): LevelVerdict {
  const judgment = judgmentIn(review)
  const { winnable = 'no', doubt, win } = judgment?.verdict ?? {}
  const names = heroes.map(({ name }) => name)
  const { title, detail } = judgmentWords(judgment, names, false, monsters.some(movesByChance))
  const [text, { isFinal }] = [`${title}. ${detail}`, review]
  if (winnable !== 'yes') return { standing: winnable === 'no' ? 'bad' : 'open', text, isFinal }
  const error = review.problems.find(({ severity }) => severity === 'error')
  return {
    standing: error || doubt ? 'flawed' : 'good',
    text: error ? `${sentence(error.message)}.` : text,
    isFinal,
    win,
    mayTakeLuck: doubt !== null,
    hasError: error !== undefined,
  }
}
