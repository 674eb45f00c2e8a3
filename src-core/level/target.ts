import { choiceProblem, LIMITS, numberProblem, refuse, type Range } from '../limits'
import { quote } from '../wording'
import { parseDecimal, playerName, playerNamed, type Player } from './player'

export const MEASURES = ['escape', 'cleared', 'survival', 'gold', 'turns'] as const
export type Measure = (typeof MEASURES)[number]

/** What a designer wants of the level: that a player's mean of some measure be `value`. */
export interface Target {
  /** Its name, for `playerNamed`. A behavior need not be among the level's players. */
  readonly player: string
  readonly measure: Measure
  readonly value: number
}

export const isShare = (measure: Measure): boolean => measure !== 'gold' && measure !== 'turns'

export const rangeOfMeasure = (measure: Measure): Range =>
  isShare(measure)
    ? { min: 0, max: 1 }
    : {
        min: 0,
        max: measure === 'turns' ? LIMITS.turns.max : LIMITS.gold.max * LIMITS.side.max ** 2,
      }

/** Reads `runner:0.2:escape=0.6`. Throws a RangeError that says what is wrong. */
export function parseTarget(text: string, players: readonly Player[] = []): Target {
  const [, name, measured, amount] = /^(.+):([^:=]*)=([^=]*)$/s.exec(text) ?? []
  if (!name)
    refuse(`${quote(text)} is no target; write PLAYER:MEASURE=VALUE, as in runner:escape=0.6`)
  const measure = measured.trim().toLowerCase() as Measure
  const value = parseDecimal(amount)
  if (Number.isNaN(value))
    refuse(`the value of ${quote(text)} must be a number, such as 0.6 or 1200`)
  const target = { player: playerName(playerNamed(name, players)), measure, value }
  refuse(findInvalidTarget([target], players)?.problem ?? null)
  return target
}

export function findInvalidTarget(
  targets: readonly Target[],
  players: readonly Player[],
): { index: number; problem: string } | null {
  const aims = new Set<string>()
  for (const [index, { player, measure, value }] of targets.entries()) {
    try {
      if (index === LIMITS.targets) refuse(`a level may have ${LIMITS.targets} targets`)
      const aim = `${measure} of ${quote(playerName(playerNamed(player, players)))}`
      refuse(choiceProblem('the measure', measure, MEASURES))
      refuse(numberProblem(`the target for ${measure}`, value, rangeOfMeasure(measure)))
      if (aims.has(aim)) refuse(`there are two targets for the ${aim}`)
      aims.add(aim)
    } catch (error) {
      if (error instanceof RangeError) return { index, problem: error.message }
      throw error
    }
  }
  return null
}
