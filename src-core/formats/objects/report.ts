import { LIMITS } from '../../limits'
import { counted, listed, quote } from '../../wording'
import type { Source } from '../source'
import type { MapObject } from './classify'
import type { ObjectReading } from './object-reading'

const MOST_PROBLEMS = 10

export const NO_TELLING_NAME = 'with no telling name'

const nameOf = ({ name, labels }: MapObject) => quote(name || labels.find(Boolean) || 'unnamed')

/** What became of a map's objects, gathered so that each cause is told once. */
export class ObjectReport {
  readonly readings: ObjectReading[] = []
  /** In the order of `readings`. */
  readonly objects: MapObject[] = []
  readonly #skipped = new Map<string, { count: number; names: Set<string> }>()
  readonly #problems: string[] = []
  readonly #hidden = new Map<string, number>()
  readonly #layers = new Set<string>()
  readonly #usedLayers = new Set<string>()

  begin(object: MapObject): ObjectReading {
    const { name, type, id, layer, file, line, x, y, meaning } = object
    const numberProperties = [...object.properties, ...(object.members ?? [])]
      .filter(([key, json]) => /^"?\d/.test(json) && !object.references?.has(key))
      .map(([key]) => key)
    const reading = {
      name,
      type,
      id,
      layer,
      file,
      line,
      x,
      y,
      meaning,
      numberProperties,
      indexes: [],
      numbers: {},
      canMove: false,
      doubts: [],
    }
    this.readings.push(reading)
    this.objects.push(object)
    return reading
  }

  took({ layer, isHidden, meaning }: MapObject): void {
    this.#usedLayers.add(layer)
    // Collision shapes are hidden as a rule.
    if (isHidden && meaning !== 'wall') this.#hidden.set(layer, (this.#hidden.get(layer) ?? 0) + 1)
  }

  /** Without a reason, the user has asked for it. */
  skip(object: MapObject, reason?: string): void {
    this.#layers.add(object.layer)
    if (!reason) return
    const { count = 0, names = new Set<string>() } = this.#skipped.get(reason) ?? {}
    const place = object.meaning ? ` at (${object.x}, ${object.y})` : ''
    if (names.size < LIMITS.things) names.add(nameOf(object) + place)
    this.#skipped.set(reason, { count: count + 1, names })
  }

  warner(object: MapObject, { doubts }: ObjectReading) {
    return (problem: string, isHarmless = false): void => {
      if (!isHarmless) doubts.push(problem)
      this.#problems.push(`${nameOf(object)}: ${problem}`)
    }
  }

  /** Those from which nothing was taken. */
  get droppedLayers(): string[] {
    return [...this.#layers].filter((layer) => !this.#usedLayers.has(layer))
  }

  tell(source: Source): void {
    for (const [reason, { count, names }] of this.#skipped) {
      const message = `skipped ${counted(count, 'object')} ${reason}: ${listed([...names])}`
      source.warn(message, reason === NO_TELLING_NAME ? 'legend' : undefined)
    }
    if (this.#hidden.size > 0) {
      const counts = [...this.#hidden].map(([layer, count]) => `${count} in ${quote(layer)}`)
      source.warn(`objects that are hidden in the file were brought in too: ${listed(counts)}`)
    }
    for (const problem of this.#problems.slice(0, MOST_PROBLEMS)) source.warn(problem)
    const more = this.#problems.length - MOST_PROBLEMS
    if (more > 0) source.warn(`${counted(more, 'more value')} could not be taken as given`)
  }
}

/** Each by name, however many they are. */
export function warnOfDroppedLayers(source: Source, names: readonly string[]): void {
  if (names.length === 0) return
  const layers = names.length > 1 ? `${names.length} layers` : 'the layer'
  source.warn(`left out ${layers} ${names.map(quote).join(', ')}`)
}
