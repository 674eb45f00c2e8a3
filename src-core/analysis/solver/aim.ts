import type { Level } from '../../level/level'
import { wantsBlocks } from '../../level/wants-blocks'
import { OPEN } from '../../maze/maze'

/** What there is to do in a level: reach an exit or, with none, clear it. */
export type Aim = 'escape' | 'clear'

/** That of the open cells. */
export function goldOf({ maze, terrain: { gold } }: Level): number {
  let sum = 0
  for (let cell = 0; cell < gold.length; cell++) if (maze.cells[cell] === OPEN) sum += gold[cell]
  return sum
}

/** With what the first hero brings and can earn. */
export const allGoldOf = (level: Level): number =>
  level.monsters.reduce((sum, { bounty }) => sum + bounty, goldOf(level) + level.heroes[0].gold)

export function aimOf(level: Level): Aim | null {
  if (level.exits.length > 0) return 'escape'
  const hasThings = level.monsters.length + level.items.length > 0 || wantsBlocks(level)
  return hasThings || goldOf(level) > 0 ? 'clear' : null
}
