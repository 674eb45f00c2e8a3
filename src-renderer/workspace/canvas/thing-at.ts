import { DRAWING_ORDER } from '#core/art/thing-figure'
import type { AnyThing, Level, ThingKind } from '#core/level/level'
import { thingsAt } from '#core/level/thing-index'
import type { Position } from '#core/maze/cell'

const TOP_DOWN = [...DRAWING_ORDER].reverse()

export const topOfKind = (
  level: Level,
  kind: ThingKind,
  { x, y }: Position,
): AnyThing | undefined => thingsAt(level.things(kind), x, y).at(-1)

/** The things on a cell, the one drawn on top first. */
export const stackAt = (level: Level, { x, y }: Position): AnyThing[] =>
  TOP_DOWN.flatMap((kind) => thingsAt(level.things(kind), x, y).reverse())
