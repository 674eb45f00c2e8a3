import { oneOfKind, type ThingKind } from '../mechanics/kinds'
import { Exit } from './exit'
import { Hero } from './hero'
import { Monster } from './monster'
import { thingClass, type Given, type ThingOf } from './thing'

export const Item = thingClass('items')
export type Item = ThingOf<'items'>
export const Door = thingClass('doors')
export type Door = ThingOf<'doors'>
export const Trap = thingClass('traps')
export type Trap = ThingOf<'traps'>
export const Portal = thingClass('portals')
export type Portal = ThingOf<'portals'>

const CLASSES = {
  monsters: Monster,
  heroes: Hero,
  exits: Exit,
  items: Item,
  doors: Door,
  traps: Trap,
  portals: Portal,
} satisfies Record<ThingKind, unknown>

export type ThingTypes = { [Kind in ThingKind]: InstanceType<(typeof CLASSES)[Kind]> }
export type AnyThing = ThingTypes[ThingKind]

/** @throws RangeError for a value that a field cannot have. */
export function makeThing<Kind extends ThingKind>(
  kind: Kind,
  fields: Given<Kind>,
): ThingTypes[Kind] {
  return (CLASSES[kind].from as (fields: object) => AnyThing)(fields) as ThingTypes[Kind]
}

/** A thing within a sentence: "Ogre", "an exit". */
export const thingLabel = (thing: AnyThing): string =>
  ('name' in thing && thing.name) || oneOfKind(thing.kind)
