// Only + − × ÷ and square roots decide the search: they give the same bits on every machine.
import type { Level } from '../../level/level'
import { isShare, type Target } from '../../level/target'
import { Z_95 } from '../../simulation/batch/estimates'
import { costOf, type Draft } from '../parameters/parameter'
import { toleranceOf } from '../standing'
import type { Reading } from '../trials'

/** On the same seeds a level has much the luck that its parent had, which is known, and taken off. */
const SHARED_LUCK = 0.7
/** What a change must gain, in tolerances, to be worth making. */
const PRICE_OF_COST = 0.05
/** A result must be this far inside its tolerance, so that fresh seeds will agree. */
const GOOD = { reach: 0.9, errors: 2, least: 0.35 }
/** Within this of 0 or 1, a share hardly answers to a change. */
const FLAT = 0.05
const MOST_FLAT_PENALTY = 10

/** A draft, and what its runs have shown. Misses and errors are by target, in tolerances. */
export class Candidate {
  readonly cost: number
  /** After each stage of runs: the mean so far, less the target. */
  readonly seen: number[][] = []
  /** The best guess at the true ones. */
  misses: number[] = []
  errors: number[] = []
  /** What the guard said, once it was asked. */
  isAllowed?: boolean
  isSeenWon = false
  /** Once it is proven, where there is a target for it. */
  par?: number
  private runs = 0
  private flatPenalty = 0

  constructor(
    readonly draft: Draft,
    readonly parent: Candidate | null,
  ) {
    this.cost = costOf(draft)
  }

  get stage(): number {
    return this.seen.length
  }

  /** The distance from the targets. */
  get gap(): number {
    return lengthOf(this.misses) + this.flatPenalty
  }

  /** Less is better. */
  get hope(): number {
    return this.gap + PRICE_OF_COST * this.cost
  }

  /** As `hope`, but what is little known counts for less. */
  get score(): number {
    const doubt = lengthOf([...this.misses, ...this.errors]) - lengthOf(this.misses)
    return this.hope + doubt + lengthOf(this.errors) / 4
  }

  get isOnTarget(): boolean {
    return this.misses.every(
      (miss, index) =>
        Math.abs(miss) <= Math.max(GOOD.least, GOOD.reach - GOOD.errors * this.errors[index]),
    )
  }

  /** Takes in the next stage: a reading for each target, of `added` runs. */
  add(
    readings: readonly Reading[],
    added: number,
    targets: readonly Target[],
    original: Level,
  ): void {
    const { parent, stage, runs: before } = this
    const runs = (this.runs += added)
    const seen = targets.map((target, index) => {
      const miss = (readings[index].estimate.mean - target.value) / toleranceOf(target)
      return ((this.seen.at(-1)?.[index] ?? 0) * before + miss * added) / runs
    })
    const luck = parent?.seen[stage]?.map((miss, index) => miss - parent.misses[index])
    this.seen.push(seen)
    this.misses = seen.map((miss, index) => miss - SHARED_LUCK * (luck?.[index] ?? 0))
    this.errors = targets.map((target, index) => {
      const { low, high } = readings[index].estimate
      const error = (((high - low) / (2 * Z_95)) * Math.sqrt(added / runs)) / toleranceOf(target)
      return Math.round(1000 * error) / 1000
    })
    this.flatPenalty = targets.reduce(
      (sum, target, index) =>
        sum + (Math.abs(seen[index]) > 1 ? flatPenalty(target, readings[index], original) : 0),
      0,
    )
    this.isSeenWon ||= readings
      .flatMap(({ report }) => report ?? [])
      .some(
        ({ heroes: [{ escape, death }], ends }) =>
          escape.mean > 0 || ends.cleared > death.mean * added,
      )
  }
}

export const lengthOf = (vector: readonly number[]): number =>
  Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0))

/** Where all live, less health left is nearer to a death. Where all die, a longer life is nearer. */
function flatPenalty(
  { measure, value }: Target,
  { report, estimate }: Reading,
  original: Level,
): number {
  if (!report || !isShare(measure)) return 0
  const [hero] = report.heroes
  const share = estimate.mean
  const flatness = Math.max(0, 1 - (share > value ? 1 - share : share) / FLAT)
  const health = hero.health?.mean ?? 0
  const span = original.width + original.height
  const distance =
    share > value
      ? health / (health + original.heroes[0].health + 1)
      : (hero.death.mean * span) / (span + report.turns.mean)
  return MOST_FLAT_PENALTY * flatness * distance
}
