import type { WholeField } from '../mechanics/fields'
import type { Fault } from '../mechanics/kind'
import { byKind, fieldsOf, kindOf } from '../mechanics/kinds'
import { describeRange } from '../limits'
import { rangeOf, type Rules } from './rules'
import { valuesOf } from './thing'
import { thingLabel, type AnyThing } from './things'

const NARROWED = byKind((kind) =>
  fieldsOf(kind).filter((entry): entry is [string, WholeField] => 'classic' in entry[1]),
)

/** A value that its field can have, but not under these rules or beside the thing's others. */
export function thingFault(thing: AnyThing, rules: Rules): Fault | null {
  const values = valuesOf(thing)
  for (const [key, field] of NARROWED[thing.kind]) {
    const range = rangeOf(field, rules)
    const value = values[key] as number
    if (value < range.min || value > range.max) {
      return { key, mustBe: `${describeRange(range)}, unless the rule ranges is wide` }
    }
  }
  return kindOf(thing.kind).fault?.(values, rules) ?? null
}

export function thingProblem(thing: AnyThing, rules: Rules): string | null {
  const fault = thingFault(thing, rules)
  if (!fault) return null
  const { key, mustBe } = fault
  return `${thingLabel(thing)}'s ${key} is ${valuesOf(thing)[key]}; it must be ${mustBe}`
}
