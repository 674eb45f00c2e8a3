import { spreadOf, type Moments } from './moments'

/** `low` and `high` bound a 95% confidence interval. */
export interface Estimate {
  readonly mean: number
  readonly low: number
  readonly high: number
}

export const exactly = (mean: number): Estimate => ({ mean, low: mean, high: mean })

/** What is known of a figure beforehand, for events too rare to have shown in the runs. */
export interface Stake {
  /** No run can give more. */
  readonly most: number
  /** The most that one lucky step can add. */
  readonly prize: number
  /** Whether one unlucky step can take it all. */
  readonly isAtRisk: boolean
}

export const Z_95 = 1.959963984540054
/** Poisson's lower bounds after no event, one and two, where Wilson's are too high. */
const LEAST_EXPECTED = [0, 0.0513, 0.355]

/** A share seen over `runs`, with Wilson's interval as Brown, Cai and DasGupta mend it at the ends. */
export function estimateShare(share: number, runs: number): Estimate {
  const lowFor = (seen: number): number => {
    const weight = Z_95 ** 2 / runs
    const margin = Z_95 * Math.sqrt((seen * (1 - seen) + weight / 4) / runs)
    const wilson = (seen + weight / 2 - margin) / (1 + weight)
    const rare = (LEAST_EXPECTED[Math.round(seen * runs)] ?? Infinity) / runs
    return seen === 0 ? 0 : Math.min(wilson, rare)
  }
  return { mean: share, low: lowFor(share), high: 1 - lowFor(1 - share) }
}

/** Cochran's rule: the normal interval holds with this many runs times the squared skewness. */
const RUNS_FOR_SKEW = 25

/** The margins on the short and the long side of skewed values. */
function marginsFor(variance: number, third: number, runs: number): [short: number, long: number] {
  const normal = Z_95 * Math.sqrt(variance / runs)
  if (runs * variance ** 3 >= RUNS_FOR_SKEW * third ** 2) return [normal, normal]
  // A score interval, like Wilson's: a mean further along the tail would have more variance too.
  const shift = (Z_95 ** 2 * Math.abs(third)) / (2 * variance * runs)
  const margin = Math.hypot(normal, shift)
  // A tail of under four events does not yet vouch for the short side.
  return [shift > normal / 2 ? normal : margin - shift, margin + shift]
}

/** The mean of values that are never negative. Without a `stake`, only what was seen counts. */
export function estimateMean(
  moments: Moments,
  column: number,
  runs: number,
  stake?: Stake,
): Estimate {
  const { mean, variance, third } = spreadOf(moments, column, runs)
  const margins = marginsFor(variance, third, runs)
  const [below, above] = third < 0 ? margins.reverse() : margins
  if (!stake) return { mean, low: Math.max(0, mean - below), high: mean + above }

  const unseenShare = Z_95 ** 2 / (runs + Z_95 ** 2)
  // Runs that all came out alike say nothing of how much a lucky one would find.
  const gain = Math.min(stake.most - mean, variance > 0 ? stake.prize : Infinity)
  const loss = stake.isAtRisk ? mean : 0
  return {
    mean,
    low: Math.max(0, mean - Math.max(below, unseenShare * loss)),
    high: Math.min(stake.most, mean + Math.max(above, unseenShare * gain)),
  }
}

/** The mean of independent estimates. Their margins add as squares, each side by itself (Zou and Donner). */
export function averageOf(parts: readonly Estimate[]): Estimate {
  const sum = (of: (part: Estimate) => number) => parts.reduce((total, one) => total + of(one), 0)
  const margin = (side: 'low' | 'high') =>
    Math.sqrt(sum((part) => (part[side] - part.mean) ** 2)) / parts.length
  const mean = sum((part) => part.mean) / parts.length
  return { mean, low: mean - margin('low'), high: mean + margin('high') }
}
