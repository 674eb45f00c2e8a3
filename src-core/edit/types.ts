import { isSameValue } from '../mechanics/fields'
import { kindOf, type ThingKind } from '../mechanics/kinds'
import type { Level } from '../level/level'
import { valuesOf, type AnyValues } from '../level/thing'
import { presetFields, type ThingType } from '../level/thing-type'
import { makeThing, type AnyThing } from '../level/things'
import { LIMITS } from '../limits'
import { rememberWith } from '../remember'
import { mapAll, type Work } from '../work'
import type { Change } from './change'
import { setSettings, setThings } from './describe-changes'
import { revised, withValues } from './revise'

const OWN_KEYS = ['name', 'text', 'direction', 'sends', 'when', 'needed']

/** What a new type presets. A name, a script, a route, words and wires belong to one thing. */
export const typeFields = (kind: ThingKind) =>
  presetFields(kind).filter(([key, { type }]) => !OWN_KEYS.includes(key) && type !== 'moves')

/** A type with the values of `model`, or else those that a first thing of the kind has. */
export const newType = (list: ThingKind, name: string, model?: AnyThing): ThingType => ({
  name,
  list,
  picture: '',
  values: Object.fromEntries(
    typeFields(list).map(([key, { initial }]) => [key, model ? valuesOf(model)[key] : initial]),
  ),
})

/** A thing of this type that overrides nothing, for showing and checking its values. */
export const sampleOf = ({ list, name, values }: ThingType): AnyThing =>
  makeThing(list, { x: 0, y: 0, name, ...values, type: name })

/** A type's values, with the initial one for each that it leaves out. */
export const presetOf = rememberWith((type: ThingType): AnyValues => ({
  ...newType(type.list, '').values,
  ...type.values,
}))

export const overrides = (thing: AnyThing, type: ThingType, key: string): boolean =>
  key in presetOf(type) &&
  !isSameValue(valuesOf(thing)[key], presetOf(type)[key]) &&
  kindOf(thing.kind).fields[key].usedIf?.(valuesOf(thing)) !== false

/** A thing called after its type ("Ogre 2") or its kind ("Monster2") is called after the new type. */
function nameAfter(thing: AnyThing, typeName: string, alsoAfterKind: boolean): AnyValues {
  if (!('name' in thing)) return {}
  const [, stem, number] = /^(.*?) ?(\d{0,9})$/s.exec(thing.name)!
  if (thing.name !== '' && thing.name === thing.type) return { name: typeName }
  const isAfterKind = alsoAfterKind && stem.toLowerCase() === kindOf(thing.kind).one
  if (!isAfterKind && (stem === '' || stem !== thing.type)) return {}
  const name = number ? `${typeName} ${number}` : typeName
  return name.length <= LIMITS.nameLength ? { name } : {}
}

/** The thing as one of `type`, overriding nothing. */
export const withType = <Thing extends AnyThing>(thing: Thing, type: ThingType): Thing =>
  revised(thing, { ...nameAfter(thing, type.name, true), ...presetOf(type), type: type.name })

/** The thing once its type has changed. What it overrode stays. */
export function followType(thing: AnyThing, before: ThingType, after: ThingType): AnyThing {
  const followed = Object.entries(presetOf(after)).filter(([key]) => !overrides(thing, before, key))
  return revised(thing, {
    ...nameAfter(thing, after.name, false),
    ...Object.fromEntries(followed),
    type: after.name,
  })
}

export const thingsOfType = (level: Level, { list, name }: ThingType): AnyThing[] =>
  level.things(list).filter(({ type }) => type === name)

/** One for each set of values among a type's things: enough to check an edit of the type. */
export function variantsOfType(level: Level, type: ThingType): AnyThing[] {
  const keys = typeFields(type.list).map(([key]) => key)
  const signatureOf = (thing: AnyThing) => JSON.stringify(keys.map((key) => valuesOf(thing)[key]))
  return [
    ...new Map(thingsOfType(level, type).map((thing) => [signatureOf(thing), thing])).values(),
  ]
}

function* updateOfType(
  level: Level,
  type: ThingType,
  update: (thing: AnyThing) => AnyThing,
): Work<Change[]> {
  const things = level.things(type.list)
  const updated = yield* mapAll(things, (thing) =>
    thing.type === type.name ? update(thing) : thing,
  )
  return setThings(level, type.list, updated)
}

export const addType = (level: Level, type: ThingType): Change[] =>
  setSettings(level, { types: [...level.types, type] })

/** Edits or renames one of the level's types, and its things with it. */
export function* changeType(level: Level, before: ThingType, after: ThingType): Work<Change[]> {
  return [
    ...setSettings(level, { types: level.types.map((type) => (type === before ? after : type)) }),
    ...(yield* updateOfType(level, before, (thing) => followType(thing, before, after))),
  ]
}

/** Its things stay, with their values. */
export function* removeType(level: Level, removed: ThingType): Work<Change[]> {
  return [
    ...setSettings(level, { types: level.types.filter((type) => type !== removed) }),
    ...(yield* updateOfType(level, removed, (thing) => withValues(thing, { type: '' }))),
  ]
}
