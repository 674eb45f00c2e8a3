import { clamp } from '../clamp'
import { overrides } from '../edit/types'
import type { Field, FieldValue, WholeField } from '../mechanics/fields'
import { fieldsOf, kindOf } from '../mechanics/kinds'
import type { AnyThing, Level, ThingKind } from '../level/level'
import { leastHealth, rangeOf } from '../level/rules'
import { valuesOf, type AnyValues } from '../level/thing'
import type { ThingType } from '../level/thing-type'
import { LIMITS, type Range } from '../limits'

/** The number that a sweep varies: a field, which some things get the same value in. */
export interface SweepSubject {
  readonly kind: ThingKind
  readonly key: string
  /** Places in the level's list. */
  readonly indexes: readonly number[]
}

export const NOISE: SweepSubject = { kind: 'heroes', key: 'noise', indexes: [0] }

/** A list of numbers, such as a shop's prices, goes by its first, and the others keep in step. */
export function wholeFieldOf(field: Field): WholeField | null {
  const one = field.type === 'list' ? field.of : field
  return one.type === 'whole' ? one : null
}

export function numberIn(values: AnyValues, key: string): number | null {
  const value = values[key]
  return (Array.isArray(value) ? (value[0] ?? null) : value) as number | null
}

/** What changes in `values` when one of its numbers does. */
export function withNumber(values: object, key: string, value: number): Record<string, FieldValue> {
  const old = (values as AnyValues)[key]
  if (!Array.isArray(old)) return { [key]: value }
  return { [key]: old.map((one) => clamp(one + value - old[0], 0, LIMITS.gold.max)) }
}

export function wordsOfNumber(kind: ThingKind, key: string): string {
  const field = kindOf(kind).fields[key]
  return (field.type === 'list' ? `first ${field.of.label}` : field.label).toLowerCase()
}

/** The keys of a kind's numbers. */
export const numberKeys = (kind: ThingKind): string[] =>
  fieldsOf(kind).flatMap(([key, field]) =>
    wholeFieldOf(field) || field.type === 'fraction' ? [key] : [],
  )

/** How many values there are to each 1. */
export const finenessOf = ({ kind, key }: SweepSubject): number =>
  kindOf(kind).fields[key].type === 'fraction' ? 100 : 1

/** A type's number is that of its things which do not override it. */
export function subjectOfType(level: Level, type: ThingType, key: string): SweepSubject {
  const things = level.things(type.list)
  const follows = (index: number) =>
    things[index].type === type.name && !overrides(things[index], type, key)
  return { kind: type.list, key, indexes: [...things.keys()].filter(follows) }
}

/** Of a number that may not be less than another of its thing's: that other. */
const FLOOR_KEYS: Readonly<Record<string, string>> = { maxDamage: 'damage', maxHealth: 'health' }

/** The value that the subject has now; undefined where its things differ. */
export function presentValue(level: Level, { kind, key, indexes }: SweepSubject) {
  const values = new Set(indexes.map((index) => numberIn(valuesOf(level[kind][index]), key)))
  return values.size === 1 ? ([...values][0] ?? undefined) : undefined
}

/** The values with which the level stays valid. */
export function allowedRange(level: Level, { kind, key, indexes }: SweepSubject): Range {
  const field = kindOf(kind).fields[key]
  const range = rangeOf(wholeFieldOf(field) ?? (field as WholeField), level.rules)
  if (key in FLOOR_KEYS) {
    const floors = indexes.map((index) => valuesOf(level[kind][index])[FLOOR_KEYS[key]] as number)
    return { min: floors.reduce((a, b) => Math.max(a, b), range.min), max: range.max }
  }
  if (kind !== 'heroes' || key !== 'health') return range
  const lower = (most: number, hero: number) => Math.min(most, level.heroes[hero].maxHealth ?? most)
  return { min: leastHealth(level.rules), max: indexes.reduce(lower, range.max) }
}

/** What changes in a thing or a type with `values`. Rolled damage keeps its spread. */
export function sweptValues(
  values: object,
  key: string,
  value: number,
): Record<string, FieldValue> {
  const { damage, maxDamage } = values as { damage?: number; maxDamage?: number | null }
  if (key !== 'damage' || typeof maxDamage !== 'number') return withNumber(values, key, value)
  const spread = Math.max(0, maxDamage - (damage ?? maxDamage))
  return { damage: value, maxDamage: Math.min(LIMITS.amount.max, value + spread) }
}

/** The subject's list when it has `value`: ready for `setThings`. */
export function sweptThings(level: Level, subject: SweepSubject, value: number): AnyThing[] {
  const { kind, key, indexes } = subject
  const things: AnyThing[] = [...level[kind]]
  for (const index of indexes) {
    const thing = things[index]
    if (numberIn(valuesOf(thing), key) !== value)
      things[index] = thing.with(sweptValues(thing, key, value))
  }
  return things
}
