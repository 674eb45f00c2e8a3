import type { Hero } from '#core/level/hero'
import type { Estimate } from '#core/simulation/batch/estimates'
import { pairedChange, type Change, type Outcomes } from '#core/simulation/batch/outcomes'
import type { BatchReport, HeroOdds } from '#core/simulation/batch/report'
import type { Odds } from '../odds'

/** A figure of the baseline and, where runs are paired, how the present one differs seed by seed. */
export interface Before extends Estimate {
  readonly change?: Change
}

export interface PairedFigures {
  /** Null if the two count different things, as when the first exit has been added. */
  readonly headline: Required<Before> | null
  readonly gold: Before
  readonly turns: Before
}

export interface BaselineFigures extends PairedFigures, Pick<BatchReport, 'floors'> {
  /** In the order of the present heroes. */
  readonly heroes: readonly (HeroOdds | undefined)[]
}

export function pairFigures(before: BatchReport, after: BatchReport): PairedFigures {
  const paired = (estimate: Estimate, figure: keyof Outcomes) => {
    return { ...estimate, change: pairedChange(before.outcomes!, after.outcomes!, figure) }
  }
  const isAlike = before.headline.measure === after.headline.measure
  return {
    headline: isAlike ? paired(before.headline, 'success') : null,
    gold: paired(before.gold, 'gold'),
    turns: paired(before.turns, 'turns'),
  }
}

/** By id, which outlives edits. Those of another file go by name, and a lone hero is itself. */
function counterparts(before: readonly Hero[], after: readonly Hero[]): (number | undefined)[] {
  if (before.length === 1 && after.length === 1) return [0]
  const byId = new Map(before.map(({ id }, place) => [id, place]))
  if (after.some(({ id }) => byId.has(id))) return after.map(({ id }) => byId.get(id))
  const byName = new Map(before.map(({ name }, place) => [name, place]))
  return after.map(({ name }, place) => (before[place]?.name === name ? place : byName.get(name)))
}

export function baselineFigures(before: Odds, after: Odds): BaselineFigures {
  const { report } = before
  const heroes = counterparts(before.heroes, after.heroes).map((at) => report.heroes[at ?? -1])
  return { ...pairFigures(report, after.report), floors: report.floors, heroes }
}

/** Whether chance alone is unlikely to account for the difference. */
export function differsClearly({ change, low, high }: Before, after: Estimate): boolean {
  if (change) return change.verdict === 'higher' || change.verdict === 'lower'
  return after.low > high || after.high < low
}
