import type { Field, FieldValue } from '../../mechanics/fields'
import { fieldsOf, kindOf, type ThingKind } from '../../mechanics/kinds'
import { rangeOf, type Rules } from '../../level/rules'
import { thingFault } from '../../level/thing-fault'
import { makeThing, type AnyThing } from '../../level/things'
import { LIMITS } from '../../limits'
import { anyText } from '../json/scalars'
import { isThing, THINGS } from '../legend/meanings'
import { valueSchema } from '../level-file/field-schema'
import { fitName } from '../source'
import type { MapObject } from './classify'
import { wordsOf, type Dialect } from './map-object'
import type { ObjectFields } from './object-fields'

export interface Context {
  dialect: Dialect
  rules: Rules
  /** Whether a hero has an attack, without which a monster's health would make it unbeatable. */
  hasDuels: boolean
}

/** What other programs call a field. */
const OTHER_NAMES: Partial<Record<ThingKind, Record<string, string[]>>> = {
  monsters: { damage: ['dmg', 'attack'], health: ['hp', 'life'] },
  heroes: { health: ['hp', 'life'] },
  items: { health: ['hp', 'heal', 'heals', 'healing'] },
  traps: { damage: ['dmg'] },
}
const DUEL_FIELDS = ['health', 'maxHealth', 'attack', 'defense']
const GEAR: Record<string, string> = { sword: 'attack', shield: 'defense', armor: 'defense' }
const COORDINATE = { min: -LIMITS.side.max, max: LIMITS.side.max }

/** The names of the properties that hold a field. Tiled has no type for a position. */
export const propertyNames = (key: string, field: Field): string[] =>
  field.type === 'position' ? [`${key}X`, `${key}Y`] : [key]

/** The fields that an object's properties give, over what its meaning suggests. */
export function readValues(
  object: MapObject & { kind: ThingKind },
  fields: ObjectFields,
  context: Context,
): Record<string, FieldValue> {
  const { kind, isExported } = object
  const values: Record<string, FieldValue> = {}
  for (const [key, field] of fieldsOf(kind)) {
    if (!isMeant(object, key, field, context)) continue
    const isLoose = !isExported || field.required === true
    const value = readField(
      fields,
      key,
      field,
      context.rules,
      isLoose && (OTHER_NAMES[kind]?.[key] ?? []),
    )
    if (value !== undefined) values[key] = value
  }
  const isNamed = kindOf(kind).fields.name?.required || !isExported
  const name = fitName(object.name || (isNamed ? (object.labels.find(Boolean) ?? '') : ''))
  return { ...usualValues(object, values, fields), ...(name && { name }), ...values }
}

/** Otherwise a property of that name is the user's own. */
function isMeant(object: MapObject, key: string, field: Field, context: Context): boolean {
  if (object.isExported && context.dialect === 2) return true
  if (key === 'type' || (key === 'key' && !object.isExported)) return false
  if (field.since === 1 || kindOf(object.kind!).since > 1) return true
  return context.dialect !== 1 && (context.hasDuels || !DUEL_FIELDS.includes(key))
}

function readField(
  fields: ObjectFields,
  key: string,
  field: Field,
  rules: Rules,
  otherNames: string[] | false,
): FieldValue | undefined {
  if (field.type === 'whole') {
    return fields.takeAmount([key, ...(otherNames || [])], rangeOf(field, rules), !!otherNames)
  }
  if (field.type === 'position') {
    const [x, y] = propertyNames(key, field).map((name) =>
      fields.takeAmount([name], COORDINATE, false),
    )
    return x === undefined || y === undefined ? undefined : { x, y }
  }
  if (field.type !== 'text')
    return fields.take(key, valueSchema(field, 2)) as FieldValue | undefined
  const text = fields.take(key, anyText)
  return text === undefined || (field.filled && !text) ? undefined : fitName(text)
}

function usualValues(object: MapObject, given: object, fields: ObjectFields): object {
  const { meaning, isExported, type } = object
  if (!meaning || !isThing(meaning)) return {}
  if (meaning !== 'potion') return THINGS[meaning].values ?? {}
  if (isExported || ['health', 'attack', 'defense'].some((key) => key in given)) return {}
  const gain = wordsOf(type).find((word) => Object.hasOwn(GEAR, word))
  const amount = fields.takeAmount(['amount', 'value'], LIMITS.amount)
  if (gain) return { [GEAR[gain]]: amount ?? 1 }
  return amount === undefined ? THINGS.potion.values! : { health: amount }
}

/** Values that do not go together are given up, with a warning. */
export function soundThing(
  kind: ThingKind,
  given: Parameters<typeof makeThing>[1],
  rules: Rules,
  warn: (problem: string) => void,
): AnyThing {
  const thing = makeThing(kind, given)
  const fault = thingFault(thing, rules)
  if (!fault) return thing
  const optional = fieldsOf(kind).filter(([, { initial }]) => initial === null)
  const isOptional = optional.some(([key]) => key === fault.key)
  warn(`${fault.key} must be ${fault.mustBe}`)
  const reset = isOptional ? [[fault.key, null]] : optional.map(([key]) => [key, null])
  const mended = makeThing(kind, { ...given, ...Object.fromEntries(reset) })
  return thingFault(mended, rules) ? makeThing(kind, { ...mended, [fault.key]: undefined }) : mended
}
