import type { Field } from '#core/mechanics/fields'
import { fieldsOf, kindOf, type ThingKind } from '#core/mechanics/kinds'
import { valuesOf } from '#core/level/thing'
import type { AnyThing } from '#core/level/things'

export type NamedField = readonly [key: string, field: Field]

/** What was added to a kind after it was made stays folded away until it is asked for, or in use. */
export const isFolded = (kind: ThingKind, field: Field): boolean => field.since > kindOf(kind).since

/** These have parts of the form to themselves. */
export const APART = ['type', 'sends', 'when']

/** The fields that mean something for every one of `things`. */
export const usedFields = (kind: ThingKind, things: readonly AnyThing[]): NamedField[] =>
  fieldsOf(kind).filter(
    ([key, { usedIf }]) =>
      !APART.includes(key) && (!usedIf || things.every((thing) => usedIf(valuesOf(thing)))),
  )
