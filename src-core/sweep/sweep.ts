import { clamp } from '../clamp'
import type { Level } from '../level/level'
import type { Player } from '../level/player'
import { numberProblem, refuse, wholeNumberProblem, type Range } from '../limits'
import { levelAs, runBatchAs } from '../players/play-as'
import { estimateShare, type Estimate } from '../simulation/batch/estimates'
import { clearedIn, type BatchReport } from '../simulation/batch/report'
import type { BatchOptions } from '../simulation/batch/run-batch'
import { variantOf } from '../simulation/variant'
import { allowedRange, finenessOf, presentValue, sweptThings, type SweepSubject } from './subject'

export interface SweepPoint extends Pick<
  BatchReport,
  'headline' | 'gold' | 'turns' | 'mostRanOutOfTurns'
> {
  readonly value: number
  /** As shares of all who play. */
  readonly escape: Estimate
  readonly survival: Estimate
  /** As a share of the runs. */
  readonly cleared: Estimate
}

export interface SweepOptions extends Pick<BatchOptions, 'runs' | 'seed' | 'workers' | 'signal'> {
  /** Who plays, alone. By default the level's heroes do. */
  player?: Player | null
  /** The lowest and the highest value to try, if not those allowed. */
  from?: number
  upTo?: number
  /** Just these, in place of a range. */
  values?: readonly number[]
  /** Is given the points so far, in order of value, each time that there is one more. */
  onProgress?: (points: SweepPoint[], share: number) => void
}

/** A range with more values than this is sampled. */
const MOST_SWEEP_POINTS = 101
const EVEN_STEPS = 40
/** Between samples whose headlines differ by less, there is nothing more to find. */
const LEAST_JUMP = 0.02

/** A wide range is swept up to a few times the present value, unless the user says otherwise. */
export function usualTopOf(level: Level, subject: SweepSubject): number | undefined {
  const { min, max } = allowedRange(level, subject)
  if (max - min < MOST_SWEEP_POINTS) return undefined
  return clamp(3 * (presentValue(level, subject) ?? min), 20, max)
}

/** All values or evenly spaced ones, far-apart ones first, so that a plot takes shape early. */
function plannedValues({ min, max }: Range): number[] {
  const steps = max - min < MOST_SWEEP_POINTS ? max - min : EVEN_STEPS
  const values = new Set([min, max])
  for (const stride of [20, 10, 5, 1]) {
    for (let step = 0; step < steps; step += stride) {
      values.add(min + Math.round((step * (max - min)) / steps))
    }
  }
  return [...values]
}

/** The middle of the untried stretch across which the headline changes most. */
function steepestValue(points: readonly SweepPoint[]): number | undefined {
  let [found, steepest]: [number | undefined, number] = [undefined, LEAST_JUMP]
  for (let at = 1; at < points.length; at++) {
    const [from, to] = [points[at - 1], points[at]]
    const jump = Math.abs(to.headline.mean - from.headline.mean)
    if (to.value - from.value < 2 || jump <= steepest) continue
    ;[found, steepest] = [Math.floor((from.value + to.value) / 2), jump]
  }
  return found
}

/** The level as the sweep reads it: with a player, the noise is that player's. */
function levelToSweep(level: Level, subject: SweepSubject, player?: Player | null): Level {
  if (level.heroes.length === 0) refuse('the level has no hero')
  if (!player) return level
  if (player.kind === 'people') refuse('people cannot play a changed level')
  if (subject.key === 'noise' && player.kind !== 'behavior') refuse('only a behavior has noise')
  if (subject.kind === 'heroes' && !subject.indexes.includes(0)) {
    refuse('a player takes the place of the first hero, and no other hero plays')
  }
  return variantOf(level, { heroes: [...levelAs(level, player).heroes, ...level.heroes.slice(1)] })
}

function valuesToTry(level: Level, subject: SweepSubject, options: SweepOptions): number[] {
  const allowed = allowedRange(level, subject)
  const fineness = finenessOf(subject)
  const problem = fineness === 1 ? wholeNumberProblem : numberProblem
  for (const value of options.values ?? []) refuse(problem(`the ${subject.key}`, value, allowed))
  if (options.values) return [...new Set(options.values)]
  const min = clamp(options.from ?? 0, allowed.min, allowed.max)
  const max = clamp(options.upTo ?? Infinity, min, allowed.max)
  const range = { min: Math.round(min * fineness), max: Math.round(max * fineness) }
  const present = options.from === undefined ? presentValue(level, subject) : undefined
  return [...new Set([present ?? min, ...plannedValues(range).map((value) => value / fineness)])]
}

function pointOf(value: number, report: BatchReport): SweepPoint {
  const { headline, gold, turns, mostRanOutOfTurns, heroes, runs } = report
  const [escape, survival] = (['escape', 'survival'] as const).map((measure) =>
    estimateShare(heroes.reduce((sum, hero) => sum + hero[measure].mean, 0) / heroes.length, runs),
  )
  return {
    value,
    escape,
    survival,
    cleared: clearedIn(report),
    gold,
    turns,
    headline,
    mostRanOutOfTurns,
  }
}

/**
 * A batch for each value, on the level as it is now; null if it is aborted. All have the same seeds,
 * so that they differ by the value and less by luck. The present value comes first, so that a sweep
 * cut short has it to compare with.
 */
export async function runSweep(
  level: Level,
  subject: SweepSubject,
  options: SweepOptions,
): Promise<SweepPoint[] | null> {
  const { player = null, runs, seed, workers, signal, onProgress } = options
  const original = levelToSweep(level.clone(), subject, player)
  const planned = valuesToTry(original, subject, options)
  let points: SweepPoint[] = []
  const next = (): number | undefined =>
    planned[points.length] ??
    (!options.values && points.length < MOST_SWEEP_POINTS ? steepestValue(points) : undefined)

  for (let value = next(); value !== undefined;) {
    const swept = variantOf(original, { [subject.kind]: sweptThings(original, subject, value) })
    const who = player && subject.key === 'noise' ? { ...player, noise: value } : player
    const report = await runBatchAs(swept, who, { runs, seed, workers, signal })
    if (!report) return null
    points = [...points, pointOf(value, report)].sort((a, b) => a.value - b.value)
    value = next()
    const left = value === undefined ? 0 : Math.max(1, planned.length - points.length)
    onProgress?.(points, points.length / (points.length + left))
  }
  return points
}
