// mazewright.json: how the maps of someone's project are read.
import * as z from 'zod/mini'
import { DEFAULT_RULES, RULE_FIELDS, type Rules } from '../../level/rules'
import type { AnyValues } from '../../level/thing'
import { thingFault } from '../../level/thing-fault'
import { findType, type ThingType } from '../../level/thing-type'
import { makeThing } from '../../level/things'
import { LIMITS } from '../../limits'
import { whole, type Field, type FieldValue } from '../../mechanics/fields'
import { fieldsOf } from '../../mechanics/kinds'
import { listed, quote } from '../../wording'
import { inFile } from '../guards'
import { JsonValue } from '../json/json-value'
import { anyText, oneOf } from '../json/scalars'
import { isThing, MEANINGS, THINGS, type Meaning } from '../legend/meanings'
import { valueSchema } from '../level-file/field-schema'
import { LATEST_VERSION } from '../level-file/schema'
import { SECTIONS } from '../level-file/sections'
import type { NearbyFile } from '../reading'
import { decodeText } from '../text/decode'

/** What one of `things` is. */
export interface ThingRule {
  readonly meaning: Meaning
  readonly values: AnyValues
  /** By field: the object's own property that holds it. */
  readonly from: Readonly<Record<string, string>>
}

export interface Project {
  readonly fileName: string
  readonly walls?: { readonly layer: string; readonly line: number }
  readonly things: ReadonlyMap<string, ThingRule>
  /** The heroes of `things` have these values too, under their own. */
  readonly hero: ThingRule
  readonly rules: Partial<Rules>
  readonly types: readonly ThingType[]
}

const KEYS = ['$schema', 'walls', 'things', 'hero', 'rules', 'types']
const WORDS = [...MEANINGS, 'nothing']
const AMOUNT = whole('Amount', LIMITS.gold, 1)

export function fieldsFor(meaning: Meaning): Map<string, Field> {
  if (isThing(meaning)) return new Map(fieldsOf(THINGS[meaning].kind))
  return new Map(meaning === 'gold' ? [['amount', AMOUNT]] : [])
}

/** @throws InputError that names the file, the line and the cause. */
export function readProject({ fileName, content }: NearbyFile): Project {
  return inFile(fileName, () => {
    const json = JsonValue.parse(typeof content === 'string' ? content : decodeText(content))
    refuseOtherKeys(json, KEYS)
    const given = readRules(json.get('rules'))
    const typeList = json.get('types')
    const refuse = (problem: string) => {
      throw typeList!.error(problem)
    }
    const types = typeList
      ? SECTIONS.types.read(typeList, { width: 1, height: 1, warn: refuse })
      : []
    const rules = { ...DEFAULT_RULES, ranges: 'wide' as const, ...given }
    const hero = readThing(json.get('hero'), 'hero', { rules, types })
    const things = new Map<string, ThingRule>()
    for (const [key, entry] of json.get('things')?.entries ?? []) {
      const word = entry.require('is').as(oneOf(WORDS))
      const meaning = word === 'nothing' ? 'floor' : word
      things.set(
        key,
        readThing(entry, meaning, { rules, types }, meaning === 'hero' ? hero : undefined),
      )
    }
    const needsWide = [hero, ...things.values()].some((rule) =>
      faultOf(rule, { ...rules, ranges: 'classic' }),
    )
    const walls = json.get('walls')
    return {
      fileName,
      walls: walls && { layer: walls.as(anyText), line: walls.line },
      things,
      hero,
      rules: { ...(needsWide && { ranges: 'wide' }), ...given },
      types,
    }
  })
}

function refuseOtherKeys(object: JsonValue, known: readonly string[]): void {
  for (const [key, value] of object.entries) {
    if (known.includes(key)) continue
    throw value.error(
      `${object.path || 'the file'} cannot have ${quote(key)}; its keys are ${listed(known)}`,
    )
  }
}

const readValue = (json: JsonValue, field: Field) =>
  json.as(valueSchema(field, LATEST_VERSION)) as FieldValue

function readRules(json?: JsonValue): Partial<Rules> {
  if (!json) return {}
  refuseOtherKeys(json, Object.keys(RULE_FIELDS))
  return Object.fromEntries(
    [...json.entries].map(([key, value]) => [
      key,
      readValue(value, RULE_FIELDS[key as keyof Rules]),
    ]),
  )
}

function readThing(
  json: JsonValue | undefined,
  meaning: Meaning,
  { rules, types }: { rules: Rules; types: readonly ThingType[] },
  base?: ThingRule,
): ThingRule {
  if (!json) return { meaning, values: {}, from: {} }
  const fields = fieldsFor(meaning)
  refuseOtherKeys(json, [...(json.path === 'hero' ? [] : ['is']), ...fields.keys()])
  const typeName = json.get('type')?.scalar
  const type =
    isThing(meaning) && typeof typeName === 'string'
      ? findType(types, THINGS[meaning].kind, typeName)
      : undefined
  const values = { ...base?.values, ...type?.values }
  const from = { ...base?.from }
  for (const [key, value] of json.entries) {
    const field = fields.get(key)
    if (!field) continue
    delete values[key]
    delete from[key]
    if (value.isObject && (field.type !== 'position' || value.entries.has('from'))) {
      refuseOtherKeys(value, ['from'])
      from[key] = value.require('from').as(anyText)
    } else {
      values[key] = readValue(value, field)
    }
  }
  const fault = faultOf({ meaning, values, from }, rules)
  if (fault && json.get(fault.key)) throw json.require(fault.key).mustBe(fault.mustBe)
  return { meaning, values, from }
}

/** Among the values that the rule itself gives. What it leaves to the map is taken at its least. */
function faultOf({ meaning, values }: ThingRule, rules: Rules) {
  if (!isThing(meaning)) return null
  const least = { damage: 1, health: 1 }
  return thingFault(makeThing(THINGS[meaning].kind, { x: 0, y: 0, ...least, ...values }), rules)
}

/** The JSON Schema, as `resources/project.schema.json` holds it. */
export function projectJsonSchema(): object {
  const fromProperty = z.strictObject({ from: z.string() })
  const shapeOf = (meaning: Meaning) =>
    Object.fromEntries(
      [...fieldsFor(meaning)].map(([key, field]) => [
        key,
        z.optional(z.union([valueSchema(field, LATEST_VERSION), fromProperty])),
      ]),
    )
  const rules = Object.entries(RULE_FIELDS).map(([key, field]) => [
    key,
    z.optional(valueSchema(field, LATEST_VERSION)),
  ])
  const thing = z.union(
    WORDS.map((word) => z.strictObject({ is: z.literal(word), ...shapeOf(word) })),
  )
  const project = z.strictObject({
    $schema: z.optional(z.string()),
    walls: z.optional(z.string()),
    things: z.optional(z.record(z.string(), thing)),
    hero: z.optional(z.strictObject(shapeOf('hero'))),
    rules: z.optional(z.strictObject(Object.fromEntries(rules))),
    types: z.optional(SECTIONS.types.schema),
  })
  return { title: 'Mazewright project', ...z.toJSONSchema(project, { io: 'input' }) }
}
