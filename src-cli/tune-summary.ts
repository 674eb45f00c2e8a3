import type { Level } from '#core/level/level'
import { isShare } from '#core/level/target'
import { formatCount } from '#core/limits'
import type { Changeable } from '#core/tune/parameters/parameters'
import { formatMeasure, type Standing } from '#core/tune/standing'
import type { Tuning } from '#core/tune/tune'
import { describeTweak } from '#core/tune/tweak'
import { describeOutcome } from '#core/tune/outcome'
import { counted } from '#core/wording'
import { amount, share } from './estimate-text'
import { tableLines } from './table'

const standingLines = (standings: readonly Standing[]): string[] =>
  tableLines(
    standings.map(({ player, measure, value, estimate, isMet }) => [
      `  ${measure === 'par' ? 'proven' : player}`,
      measure,
      measure === 'par'
        ? counted(estimate.mean, 'move')
        : isShare(measure)
          ? share(estimate)
          : amount(estimate),
      `target ${formatMeasure(measure, value)}`,
      isMet ? 'met' : 'missed',
    ]),
  )

export function tuneSummary(
  level: Level,
  tuning: Tuning,
  { seed, written, change }: { seed: number; written: number; change?: readonly Changeable[] },
): string[] {
  const { before, results, fresh, runs, budget, tried, isCutShort } = tuning
  const offered = results.filter(({ changes }) => changes.length > 0)
  return [
    `tried ${counted(tried, 'changed level')} with seed ${seed}, in ${formatCount(runs)} of ${counted(budget, 'run')}`,
    ...(isCutShort ? ['--seconds cut it short, so another machine may give another result'] : []),
    ...(fresh.runs > 0
      ? [
          `odds are of ${counted(fresh.runs, 'fresh run')} from seed ${fresh.seed}, with 95% intervals`,
        ]
      : []),
    '',
    'before',
    ...standingLines(before),
    ...offered.flatMap(({ changes, standings, needsLuck }, index) => [
      '',
      `result ${index + 1}${index + 1 === written ? ' (written)' : ''}`,
      ...changes.map((tweak) => `  ${describeTweak(level, tweak)}`),
      ...(needsLuck ? ['  a win then needs luck'] : []),
      ...standingLines(standings),
    ]),
    '',
    describeOutcome(tuning, change, 'use --allow-luck'),
  ]
}
