import type { Range } from '../../limits'
import { tidyJson } from '../json/json-syntax'
import type { JsonValue } from '../json/json-value'
import { anyText } from '../json/scalars'
import type { TextEdit } from '../objects/map-object'
import type { Source } from '../source'

export interface Field {
  json: string
  isEnum: boolean
  range?: Partial<Range>
  /** Left out where the value is the field's default, and so not the entity's own. */
  set?(value: number): TextEdit[]
}

/** A field's definition, by its name. */
type Definitions = ReadonlyMap<unknown, JsonValue>

const byIdentifier = (items: Iterable<JsonValue>): Definitions =>
  new Map(Array.from(items, (item) => [item.get('identifier')?.scalar, item]))

function listDefinitions({ json }: Source): Map<unknown, Definitions> {
  const entities = byIdentifier(json.get('defs')?.itemsOf('entities') ?? [])
  return new Map(
    [...entities].map(([name, entity]) => [name, byIdentifier(entity.itemsOf('fieldDefs'))]),
  )
}

export const definitionsOf = (project: Source, entity: string): Definitions | undefined =>
  project.once(listDefinitions).get(entity)

function listContents({ json }: Source): Map<unknown, JsonValue> {
  const entries = [...json.itemsOf('toc')].flatMap((entity) => [...entity.itemsOf('instancesData')])
  return new Map(entries.map((entry) => [entry.get('iids')?.get('entityIid')?.scalar, entry]))
}

export const contentsEntryOf = (project: Source, iid?: string): JsonValue | undefined =>
  iid === undefined ? undefined : project.once(listContents).get(iid)

const isEnum = (field: JsonValue) =>
  /^(?:Local|Extern)Enum\./.test(String(field.get('__type')?.scalar))

const firstParameter = (value?: JsonValue): JsonValue | undefined =>
  value?.isObject ? [...value.itemsOf('params')][0] : undefined

/** The fields of an entity or a level that have a value, of their own or by default. */
export function readFields(
  owner: JsonValue,
  definitions: Definitions = new Map(),
): Map<string, Field> {
  const fields = new Map<string, Field>()
  const defaultOf = (definition?: JsonValue) =>
    definition?.get('isArray')?.scalar
      ? undefined
      : firstParameter(definition?.get('defaultOverride'))
  for (const field of owner.itemsOf('fieldInstances')) {
    const name = field.require('__identifier').as(anyText)
    const value = field.get('__value')
    // An empty field says nothing, unless it is a door's lock.
    if (!value && /^locked/i.test(name)) fields.set(name, { json: 'null', isEnum: false })
    if (!value) continue
    const definition = definitions.get(name)
    const edited = field.get('realEditorValues')
    const own = edited?.isList ? firstParameter([...edited.items()][0]) : undefined
    const isDefault = edited && !own && defaultOf(definition)?.scalar === value.scalar
    const [min, max] = ['min', 'max'].map(
      (key) => definition?.get(key)?.scalar as number | undefined,
    )
    // The editor reads `realEditorValues`, and games `__value`.
    const set = (number: number) => {
      const id = field.get('__type')?.scalar === 'Float' ? 'V_Float' : 'V_Int'
      const inEditor =
        own?.withNumber(number) ?? edited?.replacedBy(`[{ "id": "${id}", "params": [${number}] }]`)
      return [value.withNumber(number), ...(inEditor ? [inEditor] : [])]
    }
    fields.set(name, {
      json: tidyJson(value.source),
      isEnum: isEnum(field),
      ...((min ?? max) !== undefined && { range: { min, max } }),
      ...(!isDefault && { set }),
    })
  }
  for (const [name, definition] of definitions) {
    const usual = defaultOf(definition)
    if (!usual || typeof name !== 'string' || fields.has(name)) continue
    fields.set(name, { json: tidyJson(usual.source), isEnum: isEnum(definition) })
  }
  return fields
}
