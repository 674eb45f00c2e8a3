import { sampleOf } from '../../edit/types'
import type { Level } from '../../level/level'
import { isPlayed, type Target } from '../../level/target'
import { thingProblem } from '../../level/thing-fault'
import { levelProblem } from '../../level/validity'
import type { Random } from '../../random'
import { withTweaks, type Tweak } from '../tweak'
import type { Ground } from './ground'
import { oneOf, tweaksOf, type Draft, type Parameter } from './parameter'
import { goldParameters, numberParameters } from './numbers'
import { placeParameters, wallParameters } from './places'

export const CHANGES = ['numbers', 'places', 'walls'] as const
export type Changeable = (typeof CHANGES)[number]

/** What may change unless the user says. Numbers seldom move a par. */
export function usualChanges(targets: readonly Target[]): Changeable[] {
  if (targets.every(isPlayed)) return ['numbers']
  return targets.some(isPlayed) ? [...CHANGES] : ['places', 'walls']
}

const TRODDEN_SHARE = 0.7

/** All that may change in a level. */
export class ParameterSet {
  readonly amounts: readonly Parameter[]
  private readonly sources: ((random: Random) => Parameter | null)[] = []

  constructor(
    private readonly ground: Ground,
    change: readonly Changeable[],
    targets: readonly Target[],
    private readonly allows: (tweak: Tweak) => boolean = () => true,
  ) {
    const isFree = (one: Parameter) => allows(one.tweak(one.present))
    // No player goes by an amount of gold, unless there is something to buy.
    const goldMatters =
      ground.level.shops.length > 0 || targets.some(({ measure }) => measure === 'gold')
    const gold = goldMatters ? goldParameters(ground) : []
    this.amounts = change.includes('numbers')
      ? [...numberParameters(ground, goldMatters), ...gold].filter(isFree)
      : []
    for (const parameters of [
      this.amounts,
      change.includes('places') ? placeParameters(ground).filter(isFree) : [],
    ]) {
      const trodden = parameters.filter(({ isTrodden }) => isTrodden)
      if (parameters.length === 0) continue
      this.sources.push((random) =>
        oneOf(
          trodden.length > 0 && random.fraction() < TRODDEN_SHARE ? trodden : parameters,
          random,
        ),
      )
    }
    if (change.includes('walls') && ground.region) this.sources.push(wallParameters(ground))
  }

  get isEmpty(): boolean {
    return this.sources.length === 0
  }

  draw(random: Random): Parameter | null {
    return this.isEmpty ? null : oneOf(this.sources, random)(random)
  }

  /** Null if it would be invalid, or if two changes want one cell. */
  levelOf(draft: Draft): Level | null {
    const tweaks = tweaksOf(draft)
    const taken = tweaks.flatMap((tweak) => {
      const at = tweak.change === 'wall' ? tweak.at : tweak.to
      return typeof at === 'object' ? [`${at.x} ${at.y}`] : []
    })
    if (new Set(taken).size < taken.length || !tweaks.every(this.allows)) return null
    const original = this.ground.level
    const level = withTweaks(original, tweaks)
    const hasBadType = level.types.some(
      (type, index) => type !== original.types[index] && thingProblem(sampleOf(type), level.rules),
    )
    return hasBadType || levelProblem(level) ? null : level
  }
}
