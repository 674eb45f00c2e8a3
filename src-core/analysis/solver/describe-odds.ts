import type { Odds } from './answers'

/** Only a sure win is 100%, and only no win 0%. */
const percent = (chance: number): string =>
  chance > 0.99 && chance < 1
    ? 'over 99%'
    : chance > 0 && chance < 0.01
      ? 'under 1%'
      : `${Math.round(100 * chance)}%`

/** Completes "a perfect player…". */
export function describeOdds({ low, high }: Odds): string {
  if (low === 1) return 'wins for sure'
  if (high === 0) return 'cannot win'
  if (percent(low) === percent(high)) return `wins ${percent(low)} at best`
  // Rounded outward, so that they stay true.
  const [least, most] = [Math.floor(100 * low), Math.ceil(100 * high)]
  if (most < 100) return least > 0 ? `wins ${least}% to ${most}% at best` : `wins at most ${most}%`
  return least > 0 ? `wins at least ${least}%` : 'has odds that are not known yet'
}
