// What else changes when a thing's values do, so that it holds only what it shows.
import { isSameValue, type FieldValue } from '../mechanics/fields'
import { fieldsOf, type ThingKind } from '../mechanics/kinds'
import { valuesOf, type AnyValues } from '../level/thing'
import type { AnyThing } from '../level/things'
import { nameProblem } from '../limits'
import { capitalize } from '../wording'

// Custom properties are a Map, which only its identity tells apart.
const isSame = (a: FieldValue, b: FieldValue) => a === b || (Array.isArray(a) && isSameValue(a, b))

/** The same thing with these values; the very same object if it has them already. */
export function withValues<Thing extends AnyThing>(thing: Thing, values: object): Thing {
  const hasThem = Object.entries(values).every(([key, value]) =>
    isSame(valuesOf(thing)[key], value),
  )
  return hasThem ? thing : (thing.with(values) as Thing)
}

/** The initial value of each field that means nothing beside `values`, and that a form hides. */
export function unusedValues(kind: ThingKind, values: AnyValues): AnyValues {
  const unused = fieldsOf(kind).filter(([, { usedIf }]) => usedIf?.(values) === false)
  return Object.fromEntries(unused.map(([key, { initial }]) => [key, initial]))
}

/** What a "Red door" is called once it has another key, or none. */
export function nameAfterKey(name: string, before: unknown, after: unknown): string {
  if (typeof before !== 'string' || typeof after !== 'string' || before === after) return name
  const start = `${capitalize(before)} `
  if (!before || !name.startsWith(start)) return name
  const renamed = capitalize(`${after} ${name.slice(start.length)}`.trim())
  return nameProblem('the name', renamed) ? name : renamed
}

/** The thing with these values, less those that they put out of use, and called after its key. */
export function revised<Thing extends AnyThing>(thing: Thing, values: object): Thing {
  const changed = withValues(thing, values)
  if (changed === thing) return thing
  const [before, after] = [valuesOf(thing), valuesOf(changed)]
  const following: Record<string, unknown> = {}
  for (const [key, { usedIf, initial }] of fieldsOf(thing.kind)) {
    // What a file came with is left alone by edits that have nothing to do with it.
    if (usedIf?.(after) === false) following[key] = usedIf(before) ? initial : before[key]
  }
  if ('key' in thing && 'name' in thing && after.name === thing.name)
    following.name = nameAfterKey(thing.name, thing.key, after.key)
  return withValues(changed, following)
}
