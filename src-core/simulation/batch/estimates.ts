import { meanAndVariance, type Moments } from './moments'

/** `low` and `high` bound a 95% confidence interval. */
export interface Estimate {
  readonly mean: number
  readonly low: number
  readonly high: number
}

const Z_95 = 1.959963984540054

/** A share seen over `runs`, with Wilson's interval, which holds near 0 and 1 too. */
export function estimateShare(share: number, runs: number): Estimate {
  const weight = Z_95 ** 2 / runs
  const center = (share + weight / 2) / (1 + weight)
  const margin = (Z_95 * Math.sqrt((share * (1 - share) + weight / 4) / runs)) / (1 + weight)
  return {
    mean: share,
    low: share === 0 ? 0 : center - margin,
    high: share === 1 ? 1 : center + margin,
  }
}

/** The mean of values that are never negative, with the normal interval. */
export function estimateMean(moments: Moments, column: number, runs: number): Estimate {
  const { mean, variance } = meanAndVariance(moments, column, runs)
  const margin = Z_95 * Math.sqrt(variance / runs)
  return { mean, low: Math.max(0, mean - margin), high: mean + margin }
}
