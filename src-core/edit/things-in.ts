import { THING_KINDS, type AnyThing, type Level } from '../level/level'
import { thingsInSpan } from '../level/thing-index'
import type { Region } from '../maze/region'

/** The monsters, heroes and exits that stand in `region`. It costs the region, not the lists. */
export function thingsIn(level: Level, region: Region): AnyThing[] {
  const { x: left, y: top, width, height } = region.bounds
  const found: AnyThing[] = []
  for (const kind of THING_KINDS) {
    for (let y = top; y < top + height; y++) {
      for (const thing of thingsInSpan(level.things(kind), y, left, left + width)) {
        if (region.contains(thing.x, y)) found.push(thing)
      }
    }
  }
  return found
}
