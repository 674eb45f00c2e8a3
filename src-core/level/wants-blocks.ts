import { kindOf, THING_KINDS } from '../mechanics/kinds'
import type { ThingLists } from './level'
import { valuesOf } from './thing'

/** Whether something must hold a block for the level to be cleared. */
export const wantsBlocks = (things: Readonly<ThingLists>): boolean =>
  THING_KINDS.some((kind) => {
    const { wantsBlock } = kindOf(kind).play
    return wantsBlock && things[kind].some((thing) => wantsBlock(valuesOf(thing)))
  })
