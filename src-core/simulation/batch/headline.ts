import type { ThingLists } from '../../level/level'
import { valuesOf } from '../../level/thing'
import { kindOf, THING_KINDS } from '../../mechanics/kinds'

export type Headline = 'escape' | 'cleared' | 'survival'

/** What success is in a level: to get out, or else to put its blocks in place, or else to live. */
export function headlineOf(things: Readonly<ThingLists>): Headline {
  if (things.exits.length > 0) return 'escape'
  const wantsBlocks = THING_KINDS.some((kind) => {
    const { play } = kindOf(kind)
    return play.wantsBlock && things[kind].some((thing) => play.wantsBlock!(valuesOf(thing)))
  })
  return wantsBlocks ? 'cleared' : 'survival'
}
