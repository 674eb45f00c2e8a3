import { ofEachKind, type AnyThing, type Level } from '../level/level'
import { forEachInSpan } from '../level/thing-index'
import type { Position } from '../maze/cell'
import type { Region } from '../maze/region'

/** Those of `list` that lie in `region`. It costs the region, not the list. */
export function placedIn<Placed extends Position>(
  list: readonly Placed[],
  region: Region,
): Placed[] {
  const found: Placed[] = []
  if (list.length === 0) return found
  const add = (placed: Placed) => found.push(placed)
  region.forEachSpan((y, left, right) => forEachInSpan(list, y, left, right, add))
  return found
}

export const thingsIn = (level: Level, region: Region): AnyThing[] =>
  ofEachKind((kind) => placedIn(level.things(kind), region))
