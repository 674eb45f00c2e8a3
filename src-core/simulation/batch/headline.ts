import type { ThingLists } from '../../level/level'
import { wantsBlocks } from '../../level/wants-blocks'

export type Headline = 'escape' | 'cleared' | 'survival'

/** What success is in a level: to get out, or else to put its blocks in place, or else to live. */
export function headlineOf(things: Readonly<ThingLists>): Headline {
  if (things.exits.length > 0) return 'escape'
  return wantsBlocks(things) ? 'cleared' : 'survival'
}
