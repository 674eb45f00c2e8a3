import type { Level } from '../level/level'
import { playerName, playerNamed } from '../level/player'
import { refuse } from '../limits'
import { figuresOf, type PlayerFigures } from '../players/measures'
import { levelAs, runBatchAs } from '../players/play-as'
import { randomSeed } from '../random'
import type { BatchReport } from '../simulation/batch/report'
import { BatchRunner } from '../simulation/batch/runner'
import { chooserOf } from '../strategies/brain'
import { functionBrain, type Strategy } from '../strategies/function-brain'
import { findSubject } from '../sweep/find-subject'
import { runSweep, usualTopOf, type SweepPoint } from '../sweep/sweep'
import { withThreads, type WorkOptions } from './threads'

export interface RunsOptions extends WorkOptions {
  runs: number
  /** Run `i`, from 0, has seed `seed + i`. By default a random one. */
  seed?: number
}

export interface BatchOptions extends RunsOptions {
  /** The first hero plays alone as this player, such as `runner:0.2`, or as a strategy, on this thread. */
  as?: string | Strategy
  /** Whether a strategy is shown only what its hero has seen. */
  fog?: boolean
  /** Whether to fill in the report's `cells`, which heat maps need. */
  countCells?: boolean
  onProgress?: (soFar: BatchReport) => void
}

const playerOf = (level: Level, name?: string) =>
  name === undefined ? null : playerNamed(name, level.players)

/** Plays a level many times. Every estimate has a 95% interval. */
export async function batch(level: Level, options: BatchOptions): Promise<BatchReport> {
  const { runs, seed = randomSeed(), countCells, signal, onProgress } = options
  const { as, fog = false } = options
  const asked = { runs, seed, countCells, signal, onProgress }
  const copy = level.clone()
  if (typeof as === 'function') {
    const player = { kind: 'strategy', name: as.name || 'the player', code: '', fog } as const
    const chooser = chooserOf(functionBrain(as), levelAs(copy, player), player)
    const workers = [new BatchRunner(() => ({ 0: chooser }))]
    return withThreads({ signal }, () => runBatchAs(copy, player, { ...asked, workers }))
  }
  const player = playerOf(level, as)
  return withThreads(options, (workers) => runBatchAs(copy, player, { ...asked, workers }))
}

export interface CompareOptions extends RunsOptions {
  as: readonly string[]
  /** Is given the share that is done, 0 to 1. */
  onProgress?: (share: number) => void
}

export interface Comparison extends PlayerFigures {
  /** Its place among the levels given. */
  readonly level: number
  readonly player: string
  readonly seed: number
}

/** Every player on every level, with the same seeds: by level, then by player. */
export async function compare(
  levels: Level | readonly Level[],
  options: CompareOptions,
): Promise<Comparison[]> {
  const { runs, seed = randomSeed(), signal, onProgress } = options
  if (!Array.isArray(options.as)) refuse("`as` must be a list of players, such as ['runner']")
  const pairs = [levels].flat().flatMap((given, index) => {
    const level = given.clone()
    return options.as.map((name) => ({ index, level, player: playerOf(level, name)! }))
  })
  return withThreads(options, async (workers) => {
    const results: Comparison[] = []
    for (const { index, level, player } of pairs) {
      const report = await runBatchAs(level, player, { runs, seed, workers, signal })
      if (!report) return null
      results.push({ level: index, player: playerName(player), seed, ...figuresOf(report) })
      onProgress?.(results.length / pairs.length)
    }
    return results
  })
}

export interface SweepOptions extends RunsOptions {
  /** As for the command: `Ogre:damage`, `hero:health`, `noise`. */
  vary: string
  as?: string
  /** By default all that are allowed or, of a wide range, up to three times the present one. */
  values?: readonly number[]
  onProgress?: (soFar: SweepPoint[], share: number) => void
}

/** A batch for each value of one number, on the same seeds, in order of value. */
export async function sweep(given: Level, options: SweepOptions): Promise<SweepPoint[]> {
  const { runs, seed = randomSeed(), values, signal, onProgress } = options
  const level = given.clone()
  const [subject, player] = [findSubject(level, options.vary), playerOf(level, options.as)]
  const asked = { player, runs, seed, values, signal, onProgress, upTo: usualTopOf(level, subject) }
  return withThreads(options, (workers) => runSweep(level, subject, { ...asked, workers }))
}
