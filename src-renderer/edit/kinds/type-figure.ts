import { thingFigure } from '#core/art/thing-figure'
import { sampleOf } from '#core/edit/types'
import type { Level } from '#core/level/level'
import type { ThingType } from '#core/level/thing-type'
import type { Figure } from '#core/sprites/figure'

/** How a thing of this type looks. A hero has the color that follows those of `heroes`. */
export function typeFigure(given: ThingType, heroes: Level['heroes'] = []): Figure {
  // A thing finds its type by name, which a new type does not have yet.
  const type = { ...given, name: given.name || '?' }
  return thingFigure({ types: [type], heroes, floors: [], portals: [] }, sampleOf(type))
}
