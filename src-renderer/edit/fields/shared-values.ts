import { isSameValue, type FieldValue } from '#core/mechanics/fields'
import { valuesOf } from '#core/level/thing'
import type { AnyThing } from '#core/level/things'

// A form asks often, and of a list that may be long and is never changed.
const known = new WeakMap<readonly AnyThing[], Map<string, FieldValue | undefined>>()

/** The value that all of `things` have. Undefined where they differ. */
export function sharedValue(things: readonly AnyThing[], key: string): FieldValue | undefined {
  if (!known.has(things)) known.set(things, new Map())
  const values = known.get(things)!
  if (!values.has(key)) {
    const first = valuesOf(things[0])[key]
    values.set(
      key,
      things.every((thing) => isSameValue(valuesOf(thing)[key], first)) ? first : undefined,
    )
  }
  return values.get(key)
}
