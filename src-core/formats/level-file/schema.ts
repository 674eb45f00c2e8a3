import * as z from 'zod/mini'
import type { Field, Version } from '../../mechanics/fields'
import { byKind, fieldsOf, kindOf, THING_KINDS } from '../../mechanics/kinds'
import { RULE_FIELDS } from '../../level/rules'
import { LIMITS } from '../../limits'
import { wholeNumberIn } from '../json/scalars'
import { fieldSchema, POSITION, shortText, upTo } from './field-schema'
import { SECTIONS, sectionsIn } from './sections'

export const FORMAT_NAME = 'mazewright-level'
export const LATEST_VERSION = 3

type Shape = Record<string, z.ZodMiniType>

const side = wholeNumberIn(LIMITS.side)

export const goldAmount = wholeNumberIn(LIMITS.gold)

export const HEADER = {
  format: z.literal(FORMAT_NAME, `"${FORMAT_NAME}"`),
  version: z.literal([1, 2, 3], '1, 2 or 3'),
  name: z.optional(shortText),
  width: side,
  height: side,
}

const shapeOf = (fields: readonly (readonly [string, Field])[], version: Version): Shape =>
  Object.fromEntries(
    fields
      .filter(([, { since }]) => since <= version)
      .map(([key, field]) => [key, fieldSchema(field, version)]),
  )

/** The lists that a version has, and the keys of its level, its rules and each kind of thing. */
function schemaOf(version: Version) {
  const lists = THING_KINDS.filter((kind) => kindOf(kind).since <= version)
  const custom: Shape = version > 1 ? { properties: z.optional(z.looseObject({})) } : {}
  const fields = byKind((kind): Shape => ({ ...POSITION, ...shapeOf(fieldsOf(kind), version) }))
  const things = byKind((kind): Shape => ({ ...fields[kind], ...custom }))
  const rules = shapeOf(Object.entries(RULE_FIELDS), version)
  const sections = sectionsIn(version)
  const level: Shape = {
    ...HEADER,
    version: z.literal(version),
    cells: upTo(LIMITS.side.max, z.string().check(z.regex(/^[01]+$/))),
    gold: z.optional(upTo(LIMITS.side.max, upTo(LIMITS.side.max, goldAmount))),
    ...Object.fromEntries([
      ...lists.map((kind) => [kind, z.optional(upTo(LIMITS.things, z.looseObject(things[kind])))]),
      ...sections.map((key) => [key, z.optional(SECTIONS[key].schema)]),
    ]),
    rules: z.optional(z.object(rules)),
    ...custom,
  }
  return { lists, level, rules, fields, things }
}

export const SCHEMAS = { 1: schemaOf(1), 2: schemaOf(2), 3: schemaOf(3) }

/** The JSON Schema of the level file, as `resources/level.schema.json` holds it. */
export function levelJsonSchema(): object {
  const versions = Object.entries(SCHEMAS).map(([version, { level }]) =>
    z.looseObject(level).register(z.globalRegistry, { title: `Version ${version}` }),
  )
  return { title: 'Mazewright level', ...z.toJSONSchema(z.union(versions), { io: 'input' }) }
}
