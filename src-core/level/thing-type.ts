import type { Field } from '../mechanics/fields'
import { byKind, fieldsOf, THING_KINDS, type ThingKind } from '../mechanics/kinds'
import { choiceProblem, countProblem, nameProblem } from '../limits'
import { rememberWith } from '../remember'
import { quote } from '../wording'
import { fieldProblem } from './field-problem'
import { firstInvalid, type Invalid } from './first-invalid'
import { pictureProblem, type Picture } from './look'
import type { AnyValues } from './thing'

/**
 * A named preset with a picture. A thing names its type but holds all its own values: it
 * overrides those that differ from the type's.
 */
export interface ThingType {
  /** No other type of its list has it. */
  readonly name: string
  readonly list: ThingKind
  readonly picture: Picture
  /** Of any of its `presetFields`. */
  readonly values: AnyValues
}

/** The fields that a type can preset: all but the type itself and places on the level. */
export const presetFields = (kind: ThingKind): (readonly [key: string, field: Field])[] =>
  fieldsOf(kind).filter(([key, { type }]) => key !== 'type' && type !== 'position')

const indexOf = rememberWith((types: readonly ThingType[]) => {
  const index = byKind(() => new Map<string, ThingType>())
  for (const type of types) {
    if (!index[type.list]?.has(type.name)) index[type.list]?.set(type.name, type)
  }
  return index
})

/** A thing may name a type that the level does not define. */
export const findType = (
  types: readonly ThingType[],
  kind: ThingKind,
  name: string,
): ThingType | undefined => indexOf(types)[kind].get(name)

function typeProblem(types: readonly ThingType[], type: ThingType): string | null {
  const { name, list, picture, values } = type
  if (!name) return 'a type has no name'
  const subject = `the type ${quote(name)}`
  const problem =
    nameProblem("a type's name", name) ??
    choiceProblem(`the list of ${subject}`, list, THING_KINDS) ??
    pictureProblem(`the picture of ${subject}`, picture)
  if (problem) return problem
  if (findType(types, list, name) !== type) return `${subject} is there twice for ${list}`
  const fields = new Map(presetFields(list))
  for (const [key, value] of Object.entries(values)) {
    const field = fields.get(key)
    if (!field) return `${subject} has a value for ${quote(key)}, which ${list} do not have`
    const problem = fieldProblem(`the ${key} of ${subject}`, field, value)
    if (problem) return problem
  }
  return null
}

export const findInvalidType = (types: readonly ThingType[]): Invalid | null =>
  firstInvalid(types, (type) => typeProblem(types, type))

export const typesProblem = (types: readonly ThingType[]): string | null =>
  countProblem('types', types.length) ?? findInvalidType(types)?.problem ?? null
