// How a level stands toward its targets. Balance, `check` and the tuner all go by this.
import { isShare, type Measure, type Target } from '../level/target'
import type { Estimate } from '../simulation/batch/estimates'

export interface Standing extends Target {
  readonly estimate: Estimate
  readonly isMet: boolean
}

const SHARE_TOLERANCE = 0.03
const AMOUNT_TOLERANCE = { share: 0.05, least: 0.1 }
/** So that 63% meets 60%, though 0.63 − 0.6 is a hair over 0.03. */
const ROUNDING = 1e-9

/** How far from its value a mean may lie: 3 points of a share, or 5% of an amount. */
export const toleranceOf = ({ measure, value }: Target): number =>
  isShare(measure)
    ? SHARE_TOLERANCE
    : Math.max(AMOUNT_TOLERANCE.least, AMOUNT_TOLERANCE.share * value)

export function standingOf({ player, measure, value }: Target, estimate: Estimate): Standing {
  const isMet =
    Math.abs(estimate.mean - value) <= toleranceOf({ player, measure, value }) + ROUNDING
  return { player, measure, value, estimate, isMet }
}

const upToOneDecimal = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 }).format

export const formatMeasure = (measure: Measure, value: number): string =>
  isShare(measure) ? `${upToOneDecimal(100 * value)}%` : upToOneDecimal(value)

export function describeStanding({ player, measure, value, estimate }: Standing): string {
  const [found, wanted] = [estimate.mean, value].map((figure) => formatMeasure(measure, figure))
  const subject =
    measure === 'par'
      ? measure
      : `${measure === 'cleared' ? 'share cleared' : measure} of ${player}`
  return `the ${subject} is ${found}, and its target is ${wanted}`
}
