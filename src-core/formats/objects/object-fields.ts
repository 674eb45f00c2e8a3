import type * as z from 'zod/mini'
import { clamp } from '../../clamp'
import { NO_PROPERTIES, type Properties } from '../../level/thing'
import { describeRange, type Range } from '../../limits'
import { isReservedKey, propertyValueProblem } from '../level-file/properties'
import type { PropertyOwner } from '../level-file/version'
import type { Dialect, Labeled } from './map-object'
import { listed, quote, shorten } from '../../wording'

const APART = 'custom:'

/** Renames the user's keys that an export needs for itself, so that both can be there. */
export function setApart(custom: Properties, taken: readonly string[]): Properties {
  const isTaken = (key: string) => taken.includes(key) || key.startsWith(APART)
  return new Map([...custom].map(([key, json]) => [isTaken(key) ? APART + key : key, json]))
}

/** The properties of another editor's object or map, from which Mazewright takes its own. */
export class ObjectFields {
  /** By field: the property that its number was taken from. */
  readonly taken = new Map<string, string>()
  readonly #unused: Map<string, string>
  readonly #members: Properties

  constructor(
    { properties, members = NO_PROPERTIES }: Pick<Labeled, 'properties' | 'members'>,
    /** A loss that leaves the level as it is meant is harmless. */
    readonly warn: (problem: string, isHarmless?: boolean) => void,
    private readonly dialect: Dialect = 'foreign',
  ) {
    this.#unused = new Map(properties)
    this.#members = members
  }

  /** The properties and members that go by one of these names, the likeliest first. */
  named(names: readonly string[], isLoose: boolean): string[] {
    const exact = (name: string) => (this.#json(name) === undefined ? [] : [name])
    if (!isLoose) return names.flatMap(exact)
    const like = (keys: Iterable<string>, name: string) =>
      [...keys].filter((key) => `.${key.toLowerCase()}`.endsWith(`.${name.toLowerCase()}`))
    return [
      ...names.flatMap((name) => [...exact(name), ...like(this.#unused.keys(), name)]),
      ...names.flatMap((name) => like(this.#members.keys(), name)),
    ]
  }

  /** The value at `key` if the schema takes it. */
  take<Schema extends z.ZodMiniType>(key: string, schema: Schema): z.output<Schema> | undefined {
    const json = this.#json(key)
    const result = schema.safeParse(json === undefined ? undefined : JSON.parse(json))
    if (result.success) this.#unused.delete(key)
    return result.data
  }

  /** Gives its JSON, which is then no longer among the rest. */
  drop(key?: string): string | undefined {
    if (key === undefined) return undefined
    const json = this.#unused.get(key)
    this.#unused.delete(key)
    return json
  }

  /** For a field, from the first of these properties that has a number; brought within the range. */
  takeAmount(field: string, keys: readonly string[], range: Range): number | undefined {
    const key = keys.find((key) => /^"?-?\d+(?:\.\d+)?"?$/.test(this.#json(key) ?? ''))
    if (key === undefined) return undefined
    this.taken.set(field, key)
    const given = Number(JSON.parse(this.#json(key)!))
    const amount = clamp(Math.round(given), range.min, range.max)
    if (amount !== given) {
      this.warn(`${key} ${given} became ${amount}, as it must be ${describeRange(range)}`)
    }
    this.#unused.delete(key)
    return amount
  }

  /** What is left, as far as a level file can keep it. */
  rest(owner: PropertyOwner): Properties {
    if (this.#unused.size === 0) return NO_PROPERTIES
    const kept = new Map<string, string>()
    const setsApart = Number(this.dialect) > 1
    for (const [key, json] of this.#unused) {
      const isApart = setsApart && key.startsWith(APART)
      const isFree = setsApart || !isReservedKey(owner, key)
      const fits = !propertyValueProblem(owner, json, this.dialect === 'foreign' ? 2 : 1)
      if (isFree && fits) kept.set(isApart ? key.slice(APART.length) : key, json)
      else this.warn(`the property ${quote(key)}, ${shorten(json)}, cannot be used or kept`, isFree)
    }
    return structuredClone(kept)
  }

  /** For gold, which has no properties. */
  discard(): void {
    if (this.#unused.size > 0)
      this.warn(`gold cannot keep ${listed([...this.#unused.keys()].map(quote))}`, true)
  }

  #json(key: string): string | undefined {
    return this.#unused.get(key) ?? this.#members.get(key)
  }
}
