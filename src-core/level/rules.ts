import { choice, whole, type WholeField } from '../mechanics/fields'
import type { Values } from '../mechanics/kind'
import { LIMITS, type Range } from '../limits'
import { fieldProblem } from './field-problem'

export const WANDER_RULES = ['open', 'any'] as const
export const TIE_RULES = ['random', 'first', 'none'] as const

export const RULE_FIELDS = {
  wander: choice('Wander', WANDER_RULES, { since: 1 }),
  tie: choice('Tie', TIE_RULES, { since: 1 }),
  maxTurns: whole('Max turns', LIMITS.turns, 1000, { since: 1 }),
  ranges: choice('Ranges', ['classic', 'wide']),
  zeroHealth: choice('At zero health', ['lives', 'dies']),
}

type AllRules = Values<typeof RULE_FIELDS>
type LaterRule = 'ranges' | 'zeroHealth'

/** A program that knows only version 1 leaves the later rules out, and means their defaults. */
export type Rules = Omit<AllRules, LaterRule> & Partial<Pick<AllRules, LaterRule>>

export const RULE_KEYS = Object.keys(RULE_FIELDS) as readonly (keyof Rules)[]

export const DEFAULT_RULES = Object.fromEntries(
  RULE_KEYS.map((key) => [key, RULE_FIELDS[key].initial]),
) as AllRules

export const allRules = (rules: Rules): AllRules => ({ ...DEFAULT_RULES, ...rules })

export function rulesProblem(rules: Rules): string | null {
  const all = allRules(rules)
  const problems = RULE_KEYS.map((key) =>
    fieldProblem(key === 'maxTurns' ? key : `the rule ${key}`, RULE_FIELDS[key], all[key]),
  )
  return problems.find(Boolean) ?? null
}

/** What a field may hold under these rules. */
export const rangeOf = (field: WholeField, { ranges }: Pick<Rules, 'ranges'>): Range =>
  (ranges !== 'wide' && field.classic) || field.range

/** The rules with the classic ranges lifted. */
export const lifted = (rules: Rules): Rules => ({ ...rules, ranges: 'wide' })

/** The least health that a living hero has. */
export const leastHealth = ({ zeroHealth }: Pick<Rules, 'zeroHealth'>): 0 | 1 =>
  zeroHealth === 'dies' ? 1 : 0
