import { choiceProblem, LIMITS, wholeNumberProblem } from '../limits'

export const WANDER_RULES = ['open', 'any'] as const
export const TIE_RULES = ['random', 'first', 'none'] as const

export interface Rules {
  readonly wander: (typeof WANDER_RULES)[number]
  readonly tie: (typeof TIE_RULES)[number]
  readonly maxTurns: number
}

export const DEFAULT_RULES: Rules = { wander: 'open', tie: 'random', maxTurns: 1000 }

export const rulesProblem = ({ wander, tie, maxTurns }: Rules): string | null =>
  choiceProblem('the rule wander', wander, WANDER_RULES) ??
  choiceProblem('the rule tie', tie, TIE_RULES) ??
  wholeNumberProblem('maxTurns', maxTurns, LIMITS.turns)
