import type { Review } from '#core/analysis/check'

/** `flawed` can be won, but has an error or strands the hero; `open` is not decided. */
export type Standing = 'good' | 'flawed' | 'bad' | 'open'

export interface LevelVerdict {
  readonly standing: Standing
  readonly text: string
  /** Whether a longer search would say the same. */
  readonly isFinal: boolean
  readonly win: { script: string; seed: number } | null
}

const DOUBTS = {
  limit: 'undecided: no win was found in the time',
  luck: 'it can be won only with lucky rolls',
  movers: 'undecided: no sure way past its moving monsters was found',
}

export function verdictOf({ problems, judgment, isFinal }: Review): LevelVerdict {
  const error = problems.find(({ severity }) => severity === 'error')
  const told = (standing: Standing, text: string) => ({
    standing,
    text,
    isFinal,
    win: judgment?.verdict.win ?? null,
  })
  if (!judgment) return told('bad', 'it has no hero')
  const { winnable, doubt, aim } = judgment.verdict
  if (!aim) return told('bad', 'it has no exit, and nothing to clear')
  if (winnable === 'no') return told('bad', error?.message ?? 'it cannot be won')
  if (winnable === 'unknown')
    return told(doubt === 'luck' ? 'flawed' : 'open', DOUBTS[doubt ?? 'limit'])
  return error ? told('flawed', error.message) : told('good', 'it can be won')
}
