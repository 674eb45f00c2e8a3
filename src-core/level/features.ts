// A shortcut runs only on a level whose features it all understands, so what is new is slow at
// first, and never wrong. A feature is such as `doors`, `doors.spends` or `monsters.movement=chase`.
import { versionOfValue, type Field, type FieldValue, type Version } from '../mechanics/fields'
import { fieldsOf, KINDS, THING_KINDS } from '../mechanics/kinds'
import { rememberWith } from '../remember'
import type { Level } from './level'
import { allRules, RULE_FIELDS, RULE_KEYS } from './rules'
import { valuesOf } from './thing'
import type { AnyThing } from './things'

const featureOf = (owner: string, key: string, field: Field, value: FieldValue): string =>
  field.type === 'choice' ? `${owner}.${key}=${value}` : `${owner}.${key}`

/** Of a list that is not empty. */
const featuresOfList = rememberWith((things: readonly AnyThing[]): string[] => {
  const [{ kind }] = things
  const features: string[] = [kind]
  for (const [key, field] of fieldsOf(kind)) {
    if (field.changesNoRule) continue
    const values = new Set<FieldValue>()
    for (const thing of things) {
      const value = valuesOf(thing)[key]
      if (value !== field.initial && values.add(value) && field.type !== 'choice') break
    }
    for (const value of values) features.push(featureOf(kind, key, field, value))
  }
  return features
})

/** The kinds that a level has, and the fields and rules that it does not leave as they begin. */
export function featuresOf(level: Level): string[] {
  const rules = allRules(level.rules)
  const features: string[] = []
  for (const kind of THING_KINDS)
    if (level[kind].length > 0) features.push(...featuresOfList(level[kind]))
  for (const key of RULE_KEYS) {
    if (rules[key] !== RULE_FIELDS[key].initial)
      features.push(featureOf('rules', key, RULE_FIELDS[key], rules[key]))
  }
  return features
}

const featuresOfFields = (
  owner: string,
  fields: readonly (readonly [string, Field])[],
  version: Version,
): string[] =>
  fields.flatMap(([key, field]) =>
    field.type === 'choice'
      ? field.choices
          .filter((value) => versionOfValue(field, value) <= version)
          .map((value) => featureOf(owner, key, field, value))
      : field.since <= version
        ? featureOf(owner, key, field, null)
        : [],
  )

/** The rules, and these kinds, as that version of the level file had them. It is released, so fixed. */
export const featuresUpTo = (version: Version, kinds = THING_KINDS): string[] => [
  ...featuresOfFields('rules', Object.entries(RULE_FIELDS), version),
  ...kinds
    .filter((kind) => KINDS[kind].since <= version)
    .flatMap((kind) => [kind, ...featuresOfFields(kind, fieldsOf(kind), version)]),
]

/** Tells whether a level uses only these features. */
export function understands(...features: string[]): (level: Level) => boolean {
  const known = new Set(features)
  return (level) => featuresOf(level).every((feature) => known.has(feature))
}
