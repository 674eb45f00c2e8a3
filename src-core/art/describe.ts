import { valuesOf } from '../level/thing'
import { nameOrType, type AnyThing } from '../level/things'
import { kindOf } from '../mechanics/kinds'

/** What a figure shows, in words: "Ogre, damage 5 to 9, chases". */
export function describeThing(thing: AnyThing): string {
  const { one, facts } = kindOf(thing.kind)
  const name = nameOrType(thing)
  // A monster and a hero are known by their numbers; "Oak" alone would not say "door".
  const isKnown = ['monsters', 'heroes'].includes(thing.kind) || name.toLowerCase().includes(one)
  const subject = isKnown ? name : name ? `${name} (${one})` : one
  return [subject, ...(facts?.(valuesOf(thing)) ?? []).filter(Boolean)].join(', ')
}
