import { heroColor } from '#core/sprites/colors'
import type { Figure } from '#core/sprites/figure'
import { figureOf } from '#core/art/figure-of'
import { thingPicture } from '#core/art/thing-figure'
import { sampleOf } from '#core/edit/types'
import type { ThingType } from '#core/level/thing-type'

/** How a thing of this type looks on the level. */
export function typeFigure(given: ThingType): Figure {
  // A thing finds its type by name, which a new type does not have yet.
  const type = { ...given, name: given.name || '?' }
  const { list: kind, values } = type
  const alone = { types: [type], floors: [], portals: [], heroes: [] }
  const key = typeof values.key === 'string' ? values.key : ''
  return figureOf(thingPicture(alone, sampleOf(type)), { kind, key, tint: heroColor(0) })
}
