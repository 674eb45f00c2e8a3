import { hasPlainWays } from '../../level/is-puzzle'
import type { Level } from '../../level/level'
import { locksOnly } from './places/locks-only'
import { solve } from './solve'
import { harmless } from './variants'

/** Whether a way is more than the open cells and portals that it crosses. */
export const hasObstacles = (level: Level): boolean =>
  level.doors.length > 0 || !hasPlainWays(level)

/** The first hero's shortest win if nothing could hurt it, and the level that it is played in. */
export function harmlessWay(whole: Level, work: number) {
  const level = hasPlainWays(whole) && whole.exits.length > 0 ? locksOnly(whole) : harmless(whole)
  const { shortest, proven } = solve(level, { questions: ['shortest'], work })
  return { level, shortest, proven }
}
