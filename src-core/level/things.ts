import { byKind, oneOfKind, type ThingKind } from '../mechanics/kinds'
import { Exit } from './exit'
import { Hero } from './hero'
import { Monster } from './monster'
import { thingClass, type Given, type ThingClass, type ThingOf } from './thing'

/** Three classes have constructors of their own, which the library's users know. */
const OWN_CLASSES = { monsters: Monster, heroes: Hero, exits: Exit }

export const CLASSES = {
  ...(byKind(thingClass) as { [Kind in ThingKind]: ThingClass<Kind> }),
  ...OWN_CLASSES,
}

export const { items: Item, doors: Door, traps: Trap, portals: Portal } = CLASSES
export type Item = ThingOf<'items'>
export type Door = ThingOf<'doors'>
export type Trap = ThingOf<'traps'>
export type Portal = ThingOf<'portals'>

export type ThingTypes = { [Kind in ThingKind]: InstanceType<(typeof CLASSES)[Kind]> }
export type AnyThing = ThingTypes[ThingKind]

/** @throws RangeError for a value that a field cannot have. */
export function makeThing<Kind extends ThingKind>(
  kind: Kind,
  fields: Given<Kind>,
): ThingTypes[Kind] {
  return (CLASSES[kind].from as (fields: object) => AnyThing)(fields) as ThingTypes[Kind]
}

/** Empty if it has neither. */
export const nameOrType = (thing: AnyThing): string => ('name' in thing && thing.name) || thing.type

/** A thing within a sentence: "Ogre", "an exit". */
export const thingLabel = (thing: AnyThing): string =>
  ('name' in thing && thing.name) || oneOfKind(thing.kind)
