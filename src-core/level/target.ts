import { choiceProblem, LIMITS, numberProblem, refuse, type Range } from '../limits'
import { quote } from '../wording'
import { firstInvalid, type Invalid } from './first-invalid'
import { parseDecimal, playerName, playerNamed, type Player } from './player'

export const MEASURES = ['escape', 'cleared', 'survival', 'gold', 'turns', 'par'] as const
export type Measure = (typeof MEASURES)[number]
/** Those that come from runs. The par, the fewest moves that win, comes from the solver. */
export type PlayedMeasure = Exclude<Measure, 'par'>

/** No player has a part in the par, so its target goes by the one who would play it. */
export const PAR_PLAYER = 'expert'

/** What a designer wants of the level: that a player's mean of some measure be `value`. */
export interface Target {
  /** Its name, for `playerNamed`. A behavior need not be among the level's players. */
  readonly player: string
  readonly measure: Measure
  readonly value: number
}

export const isPlayed = (target: Target): target is Target & { measure: PlayedMeasure } =>
  target.measure !== 'par'

export const isShare = (measure: Measure): boolean =>
  measure === 'escape' || measure === 'cleared' || measure === 'survival'

export const rangeOfMeasure = (measure: Measure): Range =>
  isShare(measure)
    ? { min: 0, max: 1 }
    : {
        min: 0,
        max: measure === 'gold' ? LIMITS.gold.max * LIMITS.side.max ** 2 : LIMITS.turns.max,
      }

/** Reads `runner:0.2:escape=0.6` or `par=30`. Throws a RangeError that says what is wrong. */
export function parseTarget(text: string, players: readonly Player[] = []): Target {
  const whole = /^\s*par\s*=/i.test(text) ? `${PAR_PLAYER}:${text}` : text
  const [, name, measured, amount] = /^(.+):([^:=]*)=([^=]*)$/s.exec(whole) ?? []
  if (!name)
    refuse(`${quote(text)} is no target; write PLAYER:MEASURE=VALUE, as in runner:escape=0.6`)
  const measure = measured.trim().toLowerCase() as Measure
  const value = parseDecimal(amount)
  if (Number.isNaN(value))
    refuse(`the value of ${quote(text)} must be a number, such as 0.6 or 1200`)
  const player = playerName(playerNamed(name, players))
  const target = { player: measure === 'par' ? PAR_PLAYER : player, measure, value }
  refuse(findInvalidTarget([target], players)?.problem ?? null)
  return target
}

export function findInvalidTarget(
  targets: readonly Target[],
  players: readonly Player[],
): Invalid | null {
  const aims = new Set<string>()
  return firstInvalid(targets, ({ player, measure, value }, index) => {
    try {
      if (index === LIMITS.targets) refuse(`a level may have ${LIMITS.targets} targets`)
      const name = playerName(playerNamed(player, players))
      const aim = measure === 'par' ? measure : `${measure} of ${quote(name)}`
      refuse(choiceProblem('the measure', measure, MEASURES))
      refuse(numberProblem(`the target for ${measure}`, value, rangeOfMeasure(measure)))
      if (aims.has(aim)) refuse(`there are two targets for the ${aim}`)
      aims.add(aim)
      return null
    } catch (error) {
      if (error instanceof RangeError) return error.message
      throw error
    }
  })
}
