import { KINDS, THING_KINDS } from '../mechanics/kinds'
import type { Level } from './level'

/** Whether a level has things beyond a dungeon's: blocks, switches, ice and the like. */
export const isPuzzle = (level: Level): boolean =>
  THING_KINDS.some((kind) => KINDS[kind].since > 2 && level[kind].length > 0)
