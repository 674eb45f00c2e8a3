import { clamp } from '@vueuse/core'
import type { Hero } from '#core/level/hero'
import type { Estimate } from '#core/simulation/batch/estimates'
import { pairedChange, type Change, type Outcomes } from '#core/simulation/batch/outcomes'
import type { BatchReport, HeroOdds } from '#core/simulation/batch/report'
import type { Odds } from '../odds'

/** A figure of the baseline and, where runs are paired, how the present one differs seed by seed. */
export interface Before extends Estimate {
  readonly change?: Change
  /** It is of more or fewer seeds than the present figure, so the two differ even on one level. */
  readonly isOfOtherSeeds?: boolean
}

type Unpaired<Figures> = {
  readonly [Key in keyof Figures]: Figures[Key] extends Estimate ? Before : Figures[Key]
}

type Paired = Before & { readonly change: Change }

export interface PairedFigures {
  /** Null if the two count different things, as when the first exit has been added. */
  readonly headline: Paired | null
  readonly gold: Before
  readonly turns: Before
}

export interface BaselineFigures extends PairedFigures, Pick<BatchReport, 'floors'> {
  /** In the order of the present heroes. */
  readonly heroes: readonly (Unpaired<HeroOdds> | undefined)[]
}

/** Where one batch has more runs, the baseline is the present figure less the change on shared seeds. */
export function pairFigures(before: BatchReport, after: BatchReport): PairedFigures {
  const paired = (key: 'headline' | 'gold' | 'turns', figure: keyof Outcomes, most = Infinity) => {
    const change = pairedChange(before.outcomes!, after.outcomes!, figure)
    const isEven = before.runs === after.runs || change.runs === 0
    const mean = clamp(after[key].mean - change.mean, 0, most)
    return { ...before[key], ...(!isEven && { mean }), change }
  }
  const isAlike = before.headline.measure === after.headline.measure
  return {
    headline: isAlike ? paired('headline', 'success', 1) : null,
    gold: paired('gold', 'gold'),
    turns: paired('turns', 'turns'),
  }
}

/** The baseline's `figures` that are not kept seed by seed. */
export function unpairedFigures<Figures extends object>(
  figures: Figures,
  before: BatchReport,
  after: BatchReport,
): Unpaired<Figures> {
  const isOfOtherSeeds = before.runs !== after.runs
  const marked = Object.entries(figures).map(([key, figure]) => [
    key,
    figure?.mean === undefined ? figure : { ...figure, isOfOtherSeeds },
  ])
  return Object.fromEntries(marked)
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
  const heroes = counterparts(before.heroes, after.heroes).map((at) =>
    at === undefined ? at : unpairedFigures(report.heroes[at], report, after.report),
  )
  const floors = report.floors.map((floor) => unpairedFigures(floor, report, after.report))
  return { ...pairFigures(report, after.report), floors, heroes }
}

/** Whether chance alone is unlikely to account for the difference. */
export function differsClearly({ change, low, high }: Before, after: Estimate): boolean {
  if (change) return change.verdict === 'higher' || change.verdict === 'lower'
  return after.low > high || after.high < low
}
