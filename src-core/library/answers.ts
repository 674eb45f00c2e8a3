import type { Problem } from '../analysis/check'
import { distancesFrom, findPath } from '../analysis/level-paths'
import type { Level } from '../level/level'
import type { Door } from '../level/things'
import type { Position } from '../maze/cell'
import { checkWithTargets } from '../tune/check-targets'
import { withThreads, type WorkOptions } from './threads'

export interface CheckOptions extends WorkOptions {
  /** For the searches and the targets together. By default the work is fixed, so that every machine gives one answer. */
  seconds?: number
}

/** A level's design problems, errors first, and then the targets that it misses. */
export async function check(given: Level, options: CheckOptions = {}): Promise<Problem[]> {
  const { seconds, signal } = options
  const level = given.clone()
  return withThreads(options, (workers) => checkWithTargets(level, { seconds, workers, signal }))
}

export interface Path {
  readonly steps: number
  /** Of `w a s d`. */
  readonly script: string
  /** Where it stands before each step and after the last. */
  readonly cells: Position[]
  /** Those on the way, which a hero would need keys for. */
  readonly doors: Door[]
}

/** A shortest way that pushes nothing, with signals as on turn 0, or null. A RangeError for an end outside the level. */
export function path(level: Level, from: Position, to: Position): Path | null {
  const found = findPath(level, from, to)
  if (!found) return null
  const cells = Array.from(found.cells, (cell) => level.maze.positionOf(cell))
  return { steps: found.script.length, script: found.script, cells, doors: found.doors }
}

/** The steps from a cell to each cell, at `y * width + x`; −1 where there is no way. */
export const distances = (level: Level, from: Position): Int32Array =>
  distancesFrom(level, from).distances
