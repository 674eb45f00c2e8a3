import type { Position } from '../../maze/cell'
import type { Tweak } from '../../tune/tweak'
import { addTo } from '../../groups'
import type { NumberOrigin, ObjectReading } from '../objects/object-reading'

const ELSEWHERE: Record<Exclude<NumberOrigin['from'], 'object'>, string> = {
  template: "it comes from the object's template",
  tile: 'it comes from the tileset',
  class: "it is the default of the object's class",
  field: "it is the field's default",
  project: 'it comes from mazewright.json',
}

/** Finds the object of a map that a change belongs to, and says why one cannot go back. */
export class Origins {
  readonly #places = new Map<string, number[]>()

  constructor(private readonly objects: readonly ObjectReading[]) {
    objects.forEach((object, at) => {
      const { list, indexes } = object
      if (list === 'gold') addTo(this.#places, goldKey(object), at)
      for (const index of indexes) addTo(this.#places, `${list} ${index}`, at)
    })
  }

  /** The place in the list of the one object that holds what changes, or why there is none. */
  locate(tweak: Tweak): number | string {
    if (tweak.change === 'wall') return 'walls are tiles, and only objects are written'
    if (tweak.change === 'type') return 'a type is no object of the map'
    const key =
      'list' in tweak
        ? `${tweak.list} ${tweak.index}`
        : goldKey(tweak.change === 'gold' ? tweak.at : tweak.from)
    const [at, ...others] = this.#places.get(key) ?? []
    if (at === undefined) return 'it is painted in a layer, and is no object'
    const { indexes, canMove, numbers } = this.objects[at]
    if (others.length > 0) return 'it is the sum of several objects'
    if (indexes.length > 1) return 'its object covers several cells'
    if (tweak.change === 'place' || tweak.change === 'gold-place') {
      return canMove ? at : 'its place in the map does not follow from one cell'
    }
    if (tweak.change === 'number' && tweak.key === 'prices') return 'its prices are a list'
    const origin = numbers[tweak.change === 'gold' ? 'amount' : tweak.key]
    if (!origin) return 'its object has no property for it'
    if (origin.from !== 'object') return ELSEWHERE[origin.from]
    const { min = -Infinity, max = Infinity } = origin.range ?? {}
    if (tweak.to < min) return `its field must be at least ${min}`
    return tweak.to > max ? `its field must be at most ${max}` : at
  }

  readonly allows = (tweak: Tweak): boolean => typeof this.locate(tweak) === 'number'
}

const goldKey = ({ x, y }: Position) => `gold ${x} ${y}`
