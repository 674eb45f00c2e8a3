import type { PlayedMeasure } from '../level/target'
import type { Estimate } from '../simulation/batch/estimates'
import { clearedIn, type BatchReport, type HeroOdds } from '../simulation/batch/report'

export type Measures = Readonly<Record<PlayedMeasure, Estimate>>

/** Of a batch in which one hero played alone. */
export function measuresOf(report: BatchReport): Measures {
  const [{ escape, survival, gold }] = report.heroes
  return { escape, cleared: clearedIn(report), survival, gold, turns: report.turns }
}

/** A row of a table of players. */
export interface PlayerFigures extends Measures, Pick<HeroOdds, 'death' | 'health'> {
  readonly runs: number
}

export function figuresOf(report: BatchReport): PlayerFigures {
  const [{ death, health }] = report.heroes
  return { ...measuresOf(report), death, health, runs: report.runs }
}
