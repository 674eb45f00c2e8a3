import type { Level } from '../level/level'
import { parseTarget, type Target } from '../level/target'
import type { Rect } from '../maze/region'
import { randomSeed } from '../random'
import { scopeOfRect } from '../tune/parameters/ground'
import {
  tuneLevel,
  type TuneOptions as TunerOptions,
  type TuneResult,
  type Tuning,
} from '../tune/tune'
import { describeTweak, withTweaks, type Tweak } from '../tune/tweak'
import { withThreads, type WorkOptions } from './threads'

export interface TuneOptions
  extends
    WorkOptions,
    Pick<TunerOptions, 'change' | 'allowLuck' | 'runs' | 'seconds' | 'onProgress'> {
  /** Such as `runner:0.2:escape=0.6` or `par=30`. By default, the level's. */
  targets?: readonly (string | Target)[]
  /** Change only these cells. */
  within?: Rect
  /** With `runs`, it decides the result. By default a random one. */
  seed?: number
}

export interface TunedLevel extends TuneResult {
  /** A new level, with the changes made. */
  readonly level: Level
  readonly changes: readonly (Tweak & { readonly text: string })[]
}

export interface Tuned extends Tuning {
  readonly seed: number
  readonly results: readonly TunedLevel[]
}

/** Up to three ways to meet the targets with few and small changes. The level given stays as it is. */
export async function tune(given: Level, options: TuneOptions = {}): Promise<Tuned> {
  const { within, seed = randomSeed() } = options
  const { change, allowLuck, runs, seconds, signal, onProgress } = options
  const level = given.clone()
  const targets = options.targets?.map((target) =>
    typeof target === 'string' ? parseTarget(target, level.players) : target,
  )
  const scope = within && scopeOfRect(level, within)
  const asked = { targets, change, allowLuck, scope, runs, seconds, seed, signal, onProgress }
  const tuning = await withThreads(options, (workers) => tuneLevel(level, { ...asked, workers }))
  const results = tuning.results.map((result) => ({
    ...result,
    level: withTweaks(level, result.changes).clone(),
    changes: result.changes.map((tweak) => ({ ...tweak, text: describeTweak(level, tweak) })),
  }))
  return { ...tuning, seed, results }
}
