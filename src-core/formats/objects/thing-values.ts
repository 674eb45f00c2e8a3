import type { Field, FieldValue } from '../../mechanics/fields'
import { fieldsOf, kindOf, type ThingKind } from '../../mechanics/kinds'
import { rangeOf, type Rules } from '../../level/rules'
import { thingFault } from '../../level/thing-fault'
import { makeThing, type AnyThing } from '../../level/things'
import { LIMITS } from '../../limits'
import { quote } from '../../wording'
import { anyText } from '../json/scalars'
import { isThing, THINGS } from '../legend/meanings'
import { valueSchema } from '../level-file/field-schema'
import { LATEST_VERSION } from '../level-file/schema'
import { fitName } from '../source'
import type { MapObject } from './classify'
import { wordsOf, type Dialect } from './map-object'
import type { ObjectFields } from './object-fields'
import type { NumberOrigin } from './object-reading'
import type { Wires } from './wires'

export interface Context {
  dialect: Dialect
  rules: Rules
  /** Whether a hero has an attack, without which a monster's health would make it unbeatable. */
  hasDuels: boolean
  wires: Wires
}

/** What other programs call a field. */
const OTHER_NAMES: Partial<Record<ThingKind, Record<string, string[]>>> = {
  monsters: { damage: ['dmg', 'attack'], health: ['hp', 'life'] },
  heroes: { health: ['hp', 'life'] },
  items: { health: ['hp', 'heal', 'heals', 'healing'] },
  traps: { damage: ['dmg'] },
}
const DUEL_FIELDS = ['health', 'maxHealth', 'attack', 'defense']
/** Fields that may refer to another object, which `Links` follows. */
const LINKED = ['key', 'to']
const GEAR: Record<string, string> = { sword: 'attack', shield: 'defense', armor: 'defense' }
const COORDINATE = { min: -LIMITS.side.max, max: LIMITS.side.max }

/** The names of the properties that hold a field. Tiled has no type for a position. */
export const propertyNames = (key: string, field: Field): string[] =>
  field.type === 'position' ? [`${key}X`, `${key}Y`] : [key]

/** The fields that the project and an object's properties give, over what its meaning suggests. */
export function readValues(
  object: MapObject & { kind: ThingKind },
  fields: ObjectFields,
  context: Context,
): Record<string, FieldValue> {
  const { kind, isExported, rule } = object
  const values: Record<string, FieldValue> = {}
  for (const [key, field] of fieldsOf(kind)) {
    const from = rule?.from[key]
    if (from === undefined && !isMeant(object, key, field, context)) continue
    const isLoose = !isExported || field.required === true
    const names =
      from === undefined ? [key, ...((isLoose && OTHER_NAMES[kind]?.[key]) || [])] : [from]
    const isLooseKey = from !== undefined || (field.type === 'whole' ? isLoose : !isExported)
    const keys = fields.named(names, isLooseKey)
    if (rule && key in rule.values) {
      fields.drop(keys[0])
      continue
    }
    const value = readField(fields, key, field, keys, context)
    if (value !== undefined) values[key] = value
    else if (from !== undefined && (keys.length === 0 || !LINKED.includes(key))) {
      warnOfNone(fields, key, from)
    } else if (field.required && field.type === 'choice') {
      fields.warn(`its ${key} is none of ${field.choices.join(', ')}, so it is ${field.initial}`)
    }
  }
  Object.assign(values, rule?.values)
  const isNamed = kindOf(kind).fields.name?.required || !isExported
  const name = fitName(object.name || (isNamed ? (object.labels.find(Boolean) ?? '') : ''))
  return { ...usualValues(object, values, fields), ...(name && { name }), ...values }
}

export function readGold({ rule }: MapObject, fields: ObjectFields): number {
  const from = rule?.from.amount
  const keys = fields.named(
    from === undefined ? ['amount', 'gold', 'value', 'count'] : [from],
    true,
  )
  const amount = fields.takeAmount('amount', keys, LIMITS.gold)
  if (amount === undefined && from !== undefined) warnOfNone(fields, 'amount', from)
  return (rule?.values.amount as number | undefined) ?? amount ?? 1
}

const warnOfNone = (fields: ObjectFields, key: string, property: string) =>
  fields.warn(`it has no property ${quote(property)} that its ${key} can be taken from`)

/** Where each of its numbers came from, once they have been read. */
export function numberOrigins(
  object: MapObject,
  fields: ObjectFields,
): Record<string, NumberOrigin> {
  const origins: Record<string, NumberOrigin> = {}
  for (const [key, property] of fields.taken) {
    const holder = object.holderOf(property)
    const range = holder.from === 'object' && holder.range
    origins[key] = { from: holder.from, property, ...(range && { range }) }
  }
  for (const [key, value] of Object.entries(object.rule?.values ?? {})) {
    if (typeof value === 'number') origins[key] = { from: 'project' }
  }
  return origins
}

/** Otherwise a property of that name is the user's own. */
function isMeant(object: MapObject, key: string, field: Field, context: Context): boolean {
  const { dialect, hasDuels, wires } = context
  if (object.isExported && dialect !== 'foreign' && dialect > 1) return field.since <= dialect
  if (key === 'type') return false
  if (key === 'key')
    return object.isExported || !['key', 'door', 'potion'].includes(object.meaning!)
  // A thing that waited for a signal that nothing sends would never be there.
  if (key === 'when') return wires.hears(object)
  if (dialect === 1 && object.isExported && field.since > kindOf(object.kind!).since) return false
  if (field.since === 1 || kindOf(object.kind!).since > 1) return true
  return dialect !== 1 && (hasDuels || !DUEL_FIELDS.includes(key))
}

/** @param keys The properties that may hold it. */
function readField(
  fields: ObjectFields,
  key: string,
  field: Field,
  keys: readonly string[],
  { rules }: Context,
): FieldValue | undefined {
  if (field.type === 'whole') return fields.takeAmount(key, keys, rangeOf(field, rules))
  if (field.type === 'position') {
    const [x, y] = propertyNames(key, field).map((name) =>
      fields.takeAmount(name, [name], COORDINATE),
    )
    return x === undefined || y === undefined ? undefined : { x, y }
  }
  if (keys.length === 0) return undefined
  if (field.type !== 'text' || field.most || field.form) {
    return fields.take(keys[0], valueSchema(field, LATEST_VERSION)) as FieldValue | undefined
  }
  const text = fields.take(keys[0], anyText)
  return text === undefined || (field.filled && !text) ? undefined : fitName(text)
}

function usualValues(object: MapObject, given: object, fields: ObjectFields): object {
  const { meaning, isExported, type } = object
  if (!meaning || !isThing(meaning)) return {}
  if (meaning !== 'potion') return THINGS[meaning].values ?? {}
  if (isExported || ['health', 'attack', 'defense'].some((key) => key in given)) return {}
  const gain = GEAR[wordsOf(type).find((word) => Object.hasOwn(GEAR, word)) ?? ''] ?? 'health'
  const amount = fields.takeAmount(gain, fields.named(['amount', 'value'], true), LIMITS.amount)
  if (amount !== undefined) return { [gain]: amount }
  return gain === 'health' ? THINGS.potion.values! : { [gain]: 1 }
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
