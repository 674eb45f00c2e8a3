import { KINDS, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { featuresUpTo, understands } from './features'
import type { Level } from './level'

export const isPuzzleKind = (kind: ThingKind): boolean => KINDS[kind].since > 2

/** Whether a level has things beyond a dungeon's: blocks, switches, ice and the like. */
export const isPuzzle = (level: Level): boolean =>
  THING_KINDS.some((kind) => isPuzzleKind(kind) && level[kind].length > 0)

/** Whether walls, portals and doors are all that decide where a step leads. */
export const hasPlainWays = understands(
  ...featuresUpTo(2),
  ...['monsters.movement=stalk', 'monsters.bounty', 'heroes.keys', 'heroes.gold'],
)
